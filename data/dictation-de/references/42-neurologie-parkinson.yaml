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
