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
