language: de
script: |
  Ärztlicher Befundbericht zum Antrag auf Rehabilitation. {command: neuer Absatz}
  Die 55-jährige Altenpflegerin ist seit zwölf Jahren in meiner hausärztlichen Behandlung und seit dem {correction:
  2. Februar | nein, seit dem | 9. Februar} durchgehend arbeitsunfähig. Sie leidet an chronischen Kreuzschmerzen
  ohne Ausstrahlung, an einer Gonarthrose beidseits und an einer Schlafstörung. Sie kann höchstens 20 Minuten stehen
  und keine Bewohner mehr umlagern. Den Haushalt erledigt überwiegend der Ehemann. {command: neuer Absatz}
  Größe 164 cm, Gewicht 88 kg, Blutdruck 138/86 mmHg. Die Rückenmuskulatur ist verspannt, die Beugung schmerzhaft
  eingeschränkt. Keine Paresen, keine Reflexdifferenz. Ein Bandscheibenvorfall wurde im MRT ausgeschlossen. Die
  Stimmung ist zunehmend gedrückt, eine leichte Depression halte ich für möglich. {command: neuer Absatz}
  Drei Serien Krankengymnastik brachten keine dauerhafte Besserung. Sie nimmt Etoricoxib 60 mg bei Bedarf und seit
  April Duloxetin {correction: 30 | inzwischen | 60} mg morgens, keine Opioide. {delete: Eine Rente ist beantragt. |
  Den letzten Satz bitte löschen.} Die Patientin ist motiviert und möchte in ihren Beruf zurück. Die ambulanten
  Möglichkeiten sind ausgeschöpft, die Erwerbsfähigkeit ist erheblich gefährdet. Ich befürworte eine stationäre
  Maßnahme mit psychologischer Mitbetreuung.
facts:
  - words: Rehabilitation
    kind: procedure
    severity: relevant
  - words: 55-jährige
    kind: term
    value: 55-jährige
    severity: relevant
  - words: Altenpflegerin
    kind: term
    severity: relevant
  - words: hausärztlichen Behandlung
    kind: term
    time: seit zwölf Jahren
    severity: editorial
  - words: arbeitsunfähig
    kind: finding
    time: seit 9. Februar
    severity: relevant
  - words: Kreuzschmerzen
    kind: finding
    quality: chronischen
    severity: severe
  - words: Ausstrahlung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Gonarthrose
    kind: diagnosis
    side: both
    severity: relevant
  - words: Schlafstörung
    kind: finding
    severity: relevant
  - words: stehen
    kind: finding
    time: höchstens 20 Minuten
    severity: relevant
  - words: umlagern
    kind: term
    polarity: negated
    severity: relevant
  - words: Haushalt
    kind: term
    quality: überwiegend der Ehemann
    severity: relevant
  - words: Größe
    kind: vital
    value: 164 cm
    severity: severe
  - words: Gewicht
    kind: vital
    value: 88 kg
    severity: severe
  - words: Blutdruck
    kind: vital
    value: 138/86 mmHg
    severity: severe
  - words: verspannt
    kind: finding
    site: Rückenmuskulatur
    severity: relevant
  - words: Beugung
    kind: finding
    quality: schmerzhaft; eingeschränkt
    severity: relevant
  - words: Paresen
    kind: finding
    polarity: negated
    severity: relevant
  - words: Reflexdifferenz
    kind: finding
    polarity: negated
    severity: relevant
  - words: Bandscheibenvorfall
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: MRT
    kind: procedure
    severity: relevant
  - words: Stimmung
    kind: finding
    quality: zunehmend; gedrückt
    severity: relevant
  - words: Depression
    kind: diagnosis
    quality: leichte
    uncertain: true
    severity: relevant
  - words: Krankengymnastik
    kind: procedure
    quality: not Besserung
    value: Drei
    severity: relevant
  - words: Etoricoxib
    kind: drug
    dose: 60 mg
    frequency: bei Bedarf
    severity: severe
  - words: Duloxetin
    kind: drug
    time: seit April
    dose: 60 mg
    frequency: morgens
    severity: severe
  - words: Opioide
    kind: drug
    polarity: negated
    severity: severe
  - words: motiviert
    kind: quality
    severity: relevant
  - words: Beruf zurück
    kind: term
    severity: relevant
  - words: ambulanten Möglichkeiten
    kind: term
    quality: ausgeschöpft
    severity: relevant
  - words: Erwerbsfähigkeit
    kind: finding
    quality: erheblich; gefährdet
    severity: relevant
  - words: stationäre Maßnahme
    kind: procedure
    action: befürworte
    severity: relevant
  - words: psychologischer Mitbetreuung
    kind: procedure
    severity: relevant
