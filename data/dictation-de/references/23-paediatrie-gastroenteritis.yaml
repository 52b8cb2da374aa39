language: de
script: |
  Liebe Frau Kollegin, wir berichten über ein 18 Monate altes Mädchen, das zwei Nächte mit seiner Mutter bei uns
  war. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Gastroenteritis durch Rotaviren mit mittelschwerer Dehydratation.
  {command: neuer Absatz}
  Das Kind hatte seit zwei Tagen erbrochen und bis zu zehn wässrige Stühle täglich abgesetzt, ohne Blutbeimengung.
  Zuletzt verweigerte es das Trinken, die Windel blieb seit dem Morgen trocken. Der ältere Bruder hatte in der
  Vorwoche ebenfalls Durchfall. Keine Auslandsreise. Gegen Rotaviren ist das Mädchen nicht geimpft.
  {command: neuer Absatz}
  Bei Aufnahme müdes, aber gut erweckbares Kleinkind mit halonierten Augen und trockenen Schleimhäuten. Gewicht
  {#kg: 10,8 kg}, Temperatur 38,4 °C, Herzfrequenz 148 pro Minute. Bauch weich mit lebhaften Darmgeräuschen, kein
  Meningismus. Natrium 134 mmol/l, Blutzucker {correction: 85 | äh, umgekehrt, | 58} mg/dl. {command: neuer Absatz}
  Nachdem der orale Versuch gescheitert war, erhielt sie über 24 Stunden eine Vollelektrolytlösung mit Glukose
  intravenös. Der Blutzucker normalisierte sich sofort. Seit gestern trinkt sie wieder gut und hat nicht mehr
  erbrochen. Entlassungsgewicht 11,0 kg.
  {change #kg: Das Aufnahmegewicht kann so nicht stimmen, äh, hier steht es, 10,3 kg, bitte oben ersetzen. | 10,3
  kg} Zu Hause normale Kost, bei Fieber Paracetamol 125 mg als Zäpfchen bis zu dreimal täglich. Kein Loperamid. Die
  Krippe darf sie zwei Tage nach dem letzten Durchfall wieder besuchen. {command: neue Zeile}
  Die Eltern wissen, dass sie bei erneuter Trinkverweigerung, Teilnahmslosigkeit oder blutigem Stuhl sofort
  wiederkommen sollen. Bitte wiegen Sie das Kind Anfang nächster Woche noch einmal. {command: neuer Absatz}
  Herzliche Grüße
facts:
  - words: 18 Monate
    kind: term
    value: 18 Monate
    severity: relevant
  - words: zwei Nächte
    kind: term
    time: zwei Nächte
    severity: relevant
  - words: Gastroenteritis
    kind: diagnosis
    severity: severe
  - words: Rotaviren
    occurrence: 1
    kind: diagnosis
    severity: relevant
  - words: Dehydratation
    kind: finding
    quality: mittelschwerer
    severity: severe
  - words: erbrochen
    occurrence: 1
    kind: finding
    time: seit zwei Tagen
    severity: relevant
  - words: Stühle
    kind: finding
    quality: wässrige
    frequency: täglich
    value: zehn
    severity: relevant
  - words: Blutbeimengung
    kind: finding
    polarity: negated
    severity: severe
  - words: Trinken
    kind: finding
    quality: verweigerte
    severity: relevant
  - words: Windel
    kind: finding
    quality: trocken
    time: seit dem Morgen
    severity: relevant
  - words: Durchfall
    occurrence: 1
    kind: finding
    person: brother
    time: Vorwoche
    severity: severe
  - words: Auslandsreise
    kind: term
    polarity: negated
    severity: relevant
  - words: geimpft
    kind: procedure
    polarity: negated
    quality: Rotaviren
    severity: relevant
  - words: müdes
    kind: finding
    severity: relevant
  - words: erweckbares
    kind: quality
    severity: relevant
  - words: halonierten
    kind: quality
    site: Augen
    severity: relevant
  - words: trockenen
    kind: quality
    site: Schleimhäuten
    severity: relevant
  - words: Gewicht
    kind: vital
    value: 10,3 kg
    severity: severe
  - words: Temperatur
    kind: vital
    value: 38,4 °C
    severity: severe
  - words: Herzfrequenz
    kind: vital
    value: 148 pro Minute
    severity: severe
  - words: Darmgeräuschen
    kind: finding
    quality: lebhaften
    severity: relevant
  - words: weich
    kind: quality
    site: Bauch
    severity: relevant
  - words: Meningismus
    kind: finding
    polarity: negated
    site: Nacken
    severity: severe
  - words: Natrium
    kind: laboratory
    value: 134 mmol/l
    severity: severe
  - words: Blutzucker
    occurrence: 1
    kind: laboratory
    value: 58 mg/dl
    severity: severe
  - words: Vollelektrolytlösung
    kind: drug
    time: über 24 Stunden
    route: intravenös
    severity: severe
  - words: Glukose
    kind: drug
    route: intravenös
    severity: severe
  - words: orale Versuch
    kind: procedure
    quality: gescheitert
    severity: relevant
  - words: Blutzucker
    occurrence: 2
    kind: laboratory
    quality: normalisierte
    severity: relevant
  - words: trinkt
    kind: finding
    quality: gut
    time: Seit gestern
    severity: relevant
  - words: erbrochen
    occurrence: 2
    kind: finding
    polarity: negated
    time: Seit gestern
    severity: relevant
  - words: Entlassungsgewicht
    kind: vital
    value: 11,0 kg
    severity: severe
  - words: Kost
    kind: procedure
    quality: normale
    severity: relevant
  - words: Fieber
    kind: finding
    uncertain: true
    severity: relevant
  - words: Paracetamol
    kind: drug
    dose: 125 mg
    frequency: dreimal; täglich
    route: Zäpfchen
    severity: severe
  - words: Loperamid
    kind: drug
    polarity: negated
    severity: severe
  - words: Krippe
    kind: term
    time: zwei Tage nach dem letzten Durchfall
    severity: relevant
  - words: Trinkverweigerung
    kind: finding
    uncertain: true
    severity: relevant
  - words: Teilnahmslosigkeit
    kind: finding
    uncertain: true
    severity: relevant
  - words: blutigem Stuhl
    kind: finding
    uncertain: true
    severity: relevant
  - words: wiederkommen
    kind: procedure
    time: sofort
    severity: relevant
  - words: wiegen
    kind: procedure
    time: Anfang nächster Woche
    severity: relevant
