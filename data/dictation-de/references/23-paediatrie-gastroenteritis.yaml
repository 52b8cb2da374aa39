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
  - words: zwei Nächte
    kind: term
    time: zwei Nächte
  - words: Gastroenteritis
    kind: diagnosis
  - words: Rotaviren
    occurrence: 1
    kind: diagnosis
  - words: Dehydratation
    kind: finding
    quality: mittelschwerer
    severity: severe
  - words: erbrochen
    occurrence: 1
    kind: finding
    time: seit zwei Tagen
  - words: Stühle
    kind: finding
    quality: wässrige
    frequency: täglich
    value: zehn
  - words: Blutbeimengung
    kind: finding
    polarity: negated
  - words: Trinken
    kind: finding
    quality: verweigerte
  - words: Windel
    kind: finding
    quality: trocken
    time: seit dem Morgen
  - words: Durchfall
    occurrence: 1
    kind: finding
    person: brother
    time: Vorwoche
  - words: Auslandsreise
    kind: term
    polarity: negated
  - words: geimpft
    kind: procedure
    polarity: negated
    quality: Rotaviren
  - words: müdes
    kind: finding
  - words: erweckbares
    kind: quality
  - words: halonierten
    kind: quality
    site: Augen
  - words: trockenen
    kind: quality
    site: Schleimhäuten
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
  - words: weich
    kind: quality
    site: Bauch
  - words: Meningismus
    kind: finding
    polarity: negated
    site: Nacken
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
  - words: Glukose
    kind: drug
    route: intravenös
    severity: severe
  - words: orale Versuch
    kind: procedure
    quality: gescheitert
  - words: Blutzucker
    occurrence: 2
    kind: laboratory
    quality: normalisierte
  - words: trinkt
    kind: finding
    quality: gut
    time: Seit gestern
  - words: erbrochen
    occurrence: 2
    kind: finding
    polarity: negated
    time: Seit gestern
  - words: Entlassungsgewicht
    kind: vital
    value: 11,0 kg
    severity: severe
  - words: Kost
    kind: procedure
    quality: normale
  - words: Fieber
    kind: finding
    uncertain: true
  - words: Paracetamol
    kind: drug
    dose: 125 mg
    frequency: dreimal; täglich
    route: Zäpfchen
    severity: severe
  - words: Loperamid
    kind: drug
    polarity: negated
  - words: Krippe
    kind: term
    time: zwei Tage nach dem letzten Durchfall
  - words: Trinkverweigerung
    kind: finding
    uncertain: true
  - words: Teilnahmslosigkeit
    kind: finding
    uncertain: true
  - words: blutigem Stuhl
    kind: finding
    uncertain: true
  - words: wiederkommen
    kind: procedure
    time: sofort
  - words: wiegen
    kind: procedure
    time: Anfang nächster Woche
