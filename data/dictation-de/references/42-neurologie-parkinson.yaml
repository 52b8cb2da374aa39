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
  - words: Parkinson-Syndrom
    kind: diagnosis
    side: left
    time: seit sechs Jahren
  - words: Familienanamnese
    kind: term
    quality: leer
  - words: Wirkung
    kind: finding
    quality: nachlässt
    time: nach dreieinhalb Stunden
  - words: kleinschrittig
    kind: quality
    site: Gang
  - words: hängen
    kind: finding
    quality: in Türrahmen
  - words: Gestürzt
    kind: finding
    polarity: negated
  - words: Pramipexols
    kind: drug
    action: Erhöhung
  - words: einkauft
    kind: finding
    time: nachts
  - words: Halluzinationen
    kind: finding
    polarity: negated
  - words: Schluckstörung
    kind: finding
    polarity: negated
  - words: Untersuchung
    kind: procedure
    time: zwei Stunden nach Einnahme
  - words: Hypomimie
    kind: finding
  - words: leise Stimme
    kind: finding
  - words: Rigor
    kind: finding
    side: left
    site: Arms
    quality: mäßiger
  - words: Ruhetremor
    kind: finding
    side: left
    site: Arms
  - words: Dyskinesien
    kind: finding
    polarity: negated
  - words: Zugtest
    kind: procedure
    value: zwei Schritten
  - words: Blutdruck
    kind: vital
    quality: im Liegen
    value: 135/80 mmHg
  - words: im Stehen
    kind: vital
    value: 120/75 mmHg
    severity: severe
  - words: Schwindel
    kind: finding
    polarity: negated
  - words: Wirkungsschwankungen
    kind: finding
  - words: Impulskontrollstörung
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Demenz
    kind: diagnosis
    polarity: negated
  - words: Pramipexol
    kind: drug
    time: über vier Wochen
    dose: 2,1 mg; 1,05 mg
    frequency: täglich
    action: gesenkt
  - words: Levodopa
    kind: drug
    time: eine halbe Stunde
    dose: 100 mg
    frequency: fünfmal; täglich; vor dem Essen
    severity: severe
  - words: Benserazid
    kind: drug
  - words: Verstopfung
    kind: finding
  - words: Macrogol
    kind: drug
    dose: ein Beutel
    frequency: morgens
    severity: severe
  - words: Übelkeit
    kind: finding
    uncertain: true
  - words: Metoclopramid
    kind: drug
    polarity: negated
  - words: Physiotherapie
    kind: procedure
  - words: Stimmtraining
    kind: procedure
  - words: schlägt
    kind: finding
    time: Nachts
    frequency: gelegentlich
  - words: Traumschlafverhaltensstörung
    kind: diagnosis
    uncertain: true
  - words: Melatonin
    kind: drug
    time: eine Stunde
    dose: 2 mg
    frequency: vor dem Zubettgehen
  - words: tiefe Hirnstimulation
    kind: procedure
    polarity: negated
  - words: Kreditkarte
    kind: term
    action: verwahrt
  - words: Kontrolle
    kind: procedure
    time: Ende September
