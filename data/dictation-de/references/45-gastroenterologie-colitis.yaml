language: de
script: |
  Sehr geehrte Frau Kollegin, wir berichten über Ihren 33-jährigen Patienten mit linksseitiger Colitis ulcerosa,
  Erstdiagnose 2021. {command: neuer Absatz}
  Seit fünf Wochen hat er wieder sechs bis acht blutige Stühle täglich, auch nachts, mit krampfartigem Stuhldrang.
  Es ist der zweite Schub in diesem Jahr. Fieber, Gelenkschmerzen und Augenentzündungen verneint er. Azathioprin
  musste früher wegen einer Pankreatitis abgesetzt werden. {command: neuer Absatz}
  Leichter Druckschmerz im linken Unterbauch, keine Abwehrspannung. Hämoglobin 12,1 g/dl, CRP 24 mg/l, Calprotectin
  stark erhöht. Im Stuhl keine Clostridien und keine Salmonellen. Sonographisch ist die Wand des Sigmas auf 6 mm
  verdickt. In der Sigmoidoskopie durchgehend entzündete, kontaktblutende Schleimhaut mit flachen Ulzera. {delete:
  Das Rektum ist ausgespart. | Stimmt nicht, bitte streichen.} {command: neuer Absatz}
  Wir behandeln den mittelschweren Schub mit Prednisolon {correction: 40 mg | nein, bei dem Gewicht | 60 mg} morgens
  und reduzieren wöchentlich um 10 mg. Mesalazin wird mit {#mes: 3 g} täglich oral und abends als Schaum rektal
  fortgeführt. Wegen des steroidabhängigen Verlaufs planen wir Vedolizumab 300 mg intravenös, erstmals am 8. Juli.
  Eine Tuberkulose und eine Hepatitis B sind ausgeschlossen. Solange er Kortison nimmt, erhält er zum Knochenschutz
  Vitamin D, 1000 Einheiten täglich. Eine stationäre Aufnahme ist im Moment nicht nötig. {command: neuer Absatz}
  Bitte vervollständigen Sie vor der ersten Infusion die Totimpfungen. Bei Fieber oder mehr als zehn Stühlen am Tag
  soll er sich sofort vorstellen.
  {change #mes: Äh, und das orale Mesalazin setzen wir auf 4,5 g hoch, schreiben Sie das anstelle der 3 g. | 4,5 g}
  {command: neuer Absatz}
  Mit besten Grüßen
