language: de
script: |
  Sehr geehrter Herr Kollege, wir sahen Ihre 75-jährige Patientin zur Verlaufskontrolle der dilatativen
  Kardiomyopathie. {command: neuer Absatz}
  Seit etwa drei Wochen bekommt sie schon nach einer halben Treppe Luftnot und schläft mit drei Kissen. Sie hat 4 kg
  zugenommen. Keine Angina pectoris, keine Schockabgabe des Defibrillators. Wegen Knieschmerzen hatte sie sich
  Ibuprofen besorgt und täglich eingenommen, was die Verschlechterung vermutlich erklärt. {command: neuer Absatz}
  Blutdruck {correction: 135/70 | äh, nein, | 115/70} mmHg, Puls 82 und regelmäßig. Unterschenkelödeme beidseits,
  gestaute Halsvenen, basal feine Rasselgeräusche. Die Ejektionsfraktion liegt unverändert bei 30 %, die
  Mitralinsuffizienz ist mittelgradig. Die Abfrage des Defibrillators zeigt regelrechte Messwerte und kein
  Vorhofflimmern. Sonographisch kleiner Pleuraerguss rechts, nicht punktionswürdig, kein Aszites.
  {command: neue Zeile}
  Labor {command: Doppelpunkt} Kreatinin 1,4 mg/dl, Kalium 4,6 mmol/l. Es besteht ein Eisenmangel ohne Anämie.
  {command: neuer Absatz}
  Wir empfehlen folgende Medikation {command: Doppelpunkt} {command: neue Zeile}
  Torasemid 20 mg 1-1-0 bis zum Erreichen von 72 kg, danach 1-0-0 {command: neue Zeile}
  Carvedilol 12,5 mg 1-0-1 {command: neue Zeile}
  Eplerenon 25 mg 1-0-0 {command: neue Zeile}
  Dapagliflozin 10 mg 1-0-0 {command: neue Zeile}
  Candesartan 8 mg 0-0-1 {command: neuer Absatz}
  Ibuprofen ist ab sofort abgesetzt. Sacubitril kommt wegen eines früheren Angioödems nicht infrage. Heute erhielt
  sie {correction: 500 | nein, | 1000} mg Eisencarboxymaltose intravenös. Die Patientin soll sich jeden Morgen
  wiegen{#w} und höchstens anderthalb Liter trinken. Bitte kontrollieren Sie in einer Woche Nierenwerte und
  Elektrolyte. Eine stationäre Aufnahme wünscht sie nicht.
  {add #w: Nach jeden Morgen wiegen fügen Sie bitte ein: das Gewicht notieren. | , das Gewicht notieren}
  {command: neuer Absatz}
  Mit freundlichen Grüßen
