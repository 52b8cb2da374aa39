language: de
script: |
  Bericht aus der Sprechstunde für Bewegungsstörungen. {command: neuer Absatz}
  Der 70-jährige Patient ist seit sechs Jahren an einem linksbetonten Parkinson-Syndrom erkrankt. Die
  Familienanamnese ist leer. Er merkt jetzt, dass die Wirkung der Tabletten nach etwa dreieinhalb Stunden nachlässt.
  Dann wird der Gang kleinschrittig, und in Türrahmen bleibt er hängen. Gestürzt ist er nicht. Die Ehefrau berichtet
  außerdem, dass er seit der Erhöhung des Pramipexols nachts im Internet einkauft. Keine Halluzinationen, keine
  Schluckstörung. {command: neuer Absatz}
  Untersuchung zwei Stunden nach Einnahme {command: Doppelpunkt} Hypomimie, leise Stimme, mäßiger Rigor und
  Ruhetremor des linken Arms. Keine Dyskinesien. Im Zugtest fängt er sich mit zwei Schritten. Blutdruck im Liegen
  135/80 mmHg, im Stehen 120/75 mmHg ohne Schwindel. {command: neuer Absatz}
  Es bestehen Wirkungsschwankungen und wahrscheinlich eine Impulskontrollstörung. Für eine Demenz ergibt sich im
  Kurztest kein Anhalt. {command: neuer Absatz}
  Therapie {command: Doppelpunkt} Pramipexol wird deshalb von 2,1 mg auf 1,05 mg täglich gesenkt, schrittweise über
  vier Wochen. Levodopa 100 mg mit Benserazid nimmt er künftig {correction: viermal | nein, | fünfmal} täglich,
  jeweils eine halbe Stunde vor dem Essen. Gegen die Verstopfung Macrogol, ein Beutel morgens. Bitte bei Übelkeit
  kein Metoclopramid verordnen. Physiotherapie und Stimmtraining sind rezeptiert. {command: neuer Absatz}
  Nachts schlägt er im Traum gelegentlich um sich, was für eine Traumschlafverhaltensstörung spricht. Wir versuchen
  Melatonin 2 mg eine Stunde vor dem Zubettgehen. {delete: Alternativ Clonazepam. | Nein, bitte wieder löschen.}
  Über die tiefe Hirnstimulation haben wir gesprochen, der Patient lehnt sie zum jetzigen Zeitpunkt ab. Die Ehefrau
  verwahrt mit seinem Einverständnis vorerst die Kreditkarte. Kontrolle Ende September.
facts:
  - words: 70-jährige
    kind: term
    value: 70-jährige
    severity: relevant
  - words: Parkinson-Syndrom
    kind: diagnosis
    side: left
    time: seit sechs Jahren
    severity: severe
  - words: Familienanamnese
    kind: term
    quality: leer
    severity: relevant
  - words: Wirkung
    kind: finding
    quality: nachlässt
    time: nach dreieinhalb Stunden
    severity: relevant
  - words: kleinschrittig
    kind: quality
    site: Gang
    severity: relevant
  - words: hängen
    kind: finding
    quality: in Türrahmen
    severity: relevant
  - words: Gestürzt
    kind: finding
    polarity: negated
    severity: relevant
  - words: Pramipexols
    kind: drug
    action: Erhöhung
    severity: severe
  - words: einkauft
    kind: finding
    time: nachts
    severity: relevant
  - words: Halluzinationen
    kind: finding
    polarity: negated
    severity: relevant
  - words: Schluckstörung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Untersuchung
    kind: procedure
    time: zwei Stunden nach Einnahme
    severity: relevant
  - words: Hypomimie
    kind: finding
    severity: relevant
  - words: leise Stimme
    kind: finding
    severity: relevant
  - words: Rigor
    kind: finding
    side: left
    site: Arms
    quality: mäßiger
    severity: relevant
  - words: Ruhetremor
    kind: finding
    side: left
    site: Arms
    severity: relevant
  - words: Dyskinesien
    kind: finding
    polarity: negated
    severity: relevant
  - words: Zugtest
    kind: procedure
    value: zwei Schritten
    severity: relevant
  - words: Blutdruck
    kind: vital
    quality: im Liegen
    value: 135/80 mmHg
    severity: severe
  - words: im Stehen
    kind: vital
    value: 120/75 mmHg
    severity: severe
  - words: Schwindel
    kind: finding
    polarity: negated
    severity: relevant
  - words: Wirkungsschwankungen
    kind: finding
    severity: relevant
  - words: Impulskontrollstörung
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Demenz
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Pramipexol
    kind: drug
    time: über vier Wochen
    dose: 2,1 mg; 1,05 mg
    frequency: täglich
    action: gesenkt
    severity: severe
  - words: Levodopa
    kind: drug
    time: eine halbe Stunde
    dose: 100 mg
    frequency: fünfmal; täglich; vor dem Essen
    severity: severe
  - words: Benserazid
    kind: drug
    severity: severe
  - words: Verstopfung
    kind: finding
    severity: relevant
  - words: Macrogol
    kind: drug
    dose: ein Beutel
    frequency: morgens
    severity: severe
  - words: Übelkeit
    kind: finding
    uncertain: true
    severity: relevant
  - words: Metoclopramid
    kind: drug
    polarity: negated
    severity: severe
  - words: Physiotherapie
    kind: procedure
    severity: relevant
  - words: Stimmtraining
    kind: procedure
    severity: relevant
  - words: schlägt
    kind: finding
    time: Nachts
    frequency: gelegentlich
    severity: relevant
  - words: Traumschlafverhaltensstörung
    kind: diagnosis
    uncertain: true
    severity: relevant
  - words: Melatonin
    kind: drug
    time: eine Stunde
    dose: 2 mg
    frequency: vor dem Zubettgehen
    severity: severe
  - words: tiefe Hirnstimulation
    kind: procedure
    polarity: negated
    severity: relevant
  - words: Kreditkarte
    kind: term
    action: verwahrt
    severity: relevant
  - words: Kontrolle
    kind: procedure
    time: Ende September
    severity: relevant
