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
facts:
  - words: 33-jährigen
    kind: term
    value: 33-jährigen
  - words: Colitis ulcerosa
    kind: diagnosis
    side: left
    time: '2021'
  - words: blutige Stühle
    kind: finding
    time: Seit fünf Wochen
    value: sechs bis acht
    frequency: täglich; nachts
  - words: Stuhldrang
    kind: finding
    quality: krampfartigem
  - words: Schub
    occurrence: 1
    kind: diagnosis
    time: in diesem Jahr
    value: zweite
  - words: Fieber
    occurrence: 1
    kind: finding
    polarity: negated
  - words: Gelenkschmerzen
    kind: finding
    polarity: negated
    site: Gelenk
  - words: Augenentzündungen
    kind: finding
    polarity: negated
    site: Auge
  - words: Azathioprin
    kind: drug
    time: früher
    action: abgesetzt
    severity: severe
  - words: Pankreatitis
    kind: diagnosis
    severity: severe
  - words: Druckschmerz
    kind: finding
    side: left
    site: Unterbauch
    quality: Leichter
  - words: Abwehrspannung
    kind: finding
    polarity: negated
  - words: Hämoglobin
    kind: laboratory
    value: 12,1 g/dl
    severity: severe
  - words: CRP
    kind: laboratory
    value: 24 mg/l
    severity: severe
  - words: Calprotectin
    kind: laboratory
    quality: stark; erhöht
  - words: Clostridien
    kind: diagnosis
    polarity: negated
  - words: Salmonellen
    kind: diagnosis
    polarity: negated
  - words: Sonographisch
    kind: procedure
  - words: verdickt
    kind: quality
    site: Wand; Sigmas
    value: 6 mm
  - words: Sigmoidoskopie
    kind: procedure
  - words: entzündete
    kind: finding
    site: Schleimhaut
  - words: kontaktblutende
    kind: finding
    site: Schleimhaut
  - words: Ulzera
    kind: diagnosis
    quality: flachen
  - words: Schub
    occurrence: 2
    kind: diagnosis
    quality: mittelschweren
    severity: severe
  - words: Prednisolon
    kind: drug
    dose: 60 mg; 10 mg
    frequency: morgens; wöchentlich
    action: reduzieren
  - words: Mesalazin
    kind: drug
    dose: 4,5 g
    frequency: täglich; abends
    route: oral; rektal
    action: fortgeführt
  - words: steroidabhängigen
    kind: quality
  - words: Vedolizumab
    kind: drug
    time: 8. Juli
    dose: 300 mg
    route: intravenös
    severity: severe
  - words: Tuberkulose
    kind: diagnosis
    polarity: negated
  - words: Hepatitis B
    kind: diagnosis
    polarity: negated
  - words: Kortison
    kind: drug
  - words: Vitamin D
    kind: drug
    dose: 1000 Einheiten
    frequency: täglich
  - words: stationäre Aufnahme
    kind: procedure
    polarity: negated
  - words: Totimpfungen
    kind: procedure
    time: vor der ersten Infusion
    action: vervollständigen
  - words: Fieber
    occurrence: 2
    kind: finding
    uncertain: true
  - words: Stühlen
    kind: finding
    uncertain: true
    value: mehr als zehn
    frequency: am Tag
  - words: vorstellen
    kind: procedure
    time: sofort
