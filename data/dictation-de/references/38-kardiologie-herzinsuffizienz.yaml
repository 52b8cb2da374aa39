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
facts:
  - words: 75-jährige
    kind: term
    value: 75-jährige
  - words: dilatativen Kardiomyopathie
    kind: diagnosis
  - words: Luftnot
    kind: finding
    time: Seit drei Wochen
    quality: nach einer halben Treppe
  - words: Kissen
    kind: finding
    value: drei
  - words: zugenommen
    kind: finding
    value: 4 kg
  - words: Angina pectoris
    kind: finding
    polarity: negated
  - words: Schockabgabe
    kind: finding
    polarity: negated
  - words: Knieschmerzen
    kind: finding
    site: Knie
  - words: Ibuprofen
    occurrence: 1
    kind: drug
    frequency: täglich
  - words: Verschlechterung
    kind: quality
  - words: Blutdruck
    kind: vital
    value: 115/70 mmHg
    severity: severe
  - words: Puls
    kind: vital
    value: '82'
    severity: severe
  - words: regelmäßig
    kind: quality
  - words: Unterschenkelödeme
    kind: finding
    side: both
    site: Unterschenkel
  - words: gestaute Halsvenen
    kind: finding
    site: Vena jugularis
  - words: Rasselgeräusche
    kind: finding
    quality: basal; feine
  - words: Ejektionsfraktion
    kind: laboratory
    quality: unverändert
    value: 30 %
  - words: Mitralinsuffizienz
    kind: diagnosis
    site: Mitralklappe
    quality: mittelgradig
  - words: Defibrillators
    occurrence: 2
    kind: procedure
    quality: regelrechte
  - words: Vorhofflimmern
    kind: diagnosis
    polarity: negated
  - words: Sonographisch
    kind: procedure
  - words: Pleuraerguss
    kind: finding
    side: right
    quality: kleiner
  - words: punktionswürdig
    kind: quality
    polarity: negated
  - words: Aszites
    kind: finding
    polarity: negated
  - words: Kreatinin
    kind: laboratory
    value: 1,4 mg/dl
  - words: Kalium
    kind: laboratory
    value: 4,6 mmol/l
    severity: severe
  - words: Eisenmangel
    kind: diagnosis
  - words: Anämie
    kind: diagnosis
    polarity: negated
  - words: Torasemid
    kind: drug
    time: bis zum Erreichen von 72 kg
    dose: 20 mg
    frequency: 1-1-0; 1-0-0
    severity: severe
  - words: Carvedilol
    kind: drug
    dose: 12,5 mg
    frequency: 1-0-1
    severity: severe
  - words: Eplerenon
    kind: drug
    dose: 25 mg
    frequency: 1-0-0
    severity: severe
  - words: Dapagliflozin
    kind: drug
    dose: 10 mg
    frequency: 1-0-0
    severity: severe
  - words: Candesartan
    kind: drug
    dose: 8 mg
    frequency: 0-0-1
    severity: severe
  - words: Ibuprofen
    occurrence: 2
    kind: drug
    time: ab sofort
    action: abgesetzt
    severity: severe
  - words: Sacubitril
    kind: drug
    polarity: negated
  - words: Angioödems
    kind: diagnosis
    time: früheren
  - words: Eisencarboxymaltose
    kind: drug
    time: Heute
    dose: 1000 mg
    route: intravenös
  - words: wiegen
    kind: procedure
    frequency: jeden Morgen
  - words: Gewicht
    kind: vital
    action: notieren
  - words: trinken
    kind: term
    value: höchstens anderthalb Liter
  - words: Nierenwerte
    kind: laboratory
    time: in einer Woche
  - words: Elektrolyte
    kind: laboratory
    time: in einer Woche
  - words: stationäre Aufnahme
    kind: procedure
    polarity: negated
