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
  - words: 55-jährige
    kind: term
    value: 55-jährige
  - words: Altenpflegerin
    kind: term
  - words: hausärztlichen Behandlung
    kind: term
    time: seit zwölf Jahren
  - words: arbeitsunfähig
    kind: finding
    time: seit 9. Februar
  - words: Kreuzschmerzen
    kind: finding
    quality: chronischen
  - words: Ausstrahlung
    kind: finding
    polarity: negated
  - words: Gonarthrose
    kind: diagnosis
    side: both
  - words: Schlafstörung
    kind: finding
  - words: stehen
    kind: finding
    time: höchstens 20 Minuten
  - words: umlagern
    kind: term
    polarity: negated
  - words: Haushalt
    kind: term
    quality: überwiegend der Ehemann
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
  - words: Beugung
    kind: finding
    quality: schmerzhaft; eingeschränkt
  - words: Paresen
    kind: finding
    polarity: negated
  - words: Reflexdifferenz
    kind: finding
    polarity: negated
  - words: Bandscheibenvorfall
    kind: diagnosis
    polarity: negated
  - words: MRT
    kind: procedure
  - words: Stimmung
    kind: finding
    quality: zunehmend; gedrückt
  - words: Depression
    kind: diagnosis
    quality: leichte
    uncertain: true
  - words: Krankengymnastik
    kind: procedure
    quality: not Besserung
    value: Drei
  - words: Etoricoxib
    kind: drug
    dose: 60 mg
    frequency: bei Bedarf
  - words: Duloxetin
    kind: drug
    time: seit April
    dose: 60 mg
    frequency: morgens
  - words: Opioide
    kind: drug
    polarity: negated
  - words: motiviert
    kind: quality
  - words: Beruf zurück
    kind: term
  - words: ambulanten Möglichkeiten
    kind: term
    quality: ausgeschöpft
  - words: Erwerbsfähigkeit
    kind: finding
    quality: erheblich; gefährdet
  - words: stationäre Maßnahme
    kind: procedure
    action: befürworte
  - words: psychologischer Mitbetreuung
    kind: procedure
