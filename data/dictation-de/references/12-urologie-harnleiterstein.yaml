language: de
script: |
  Notfallambulanz, Vorstellung um 2 Uhr nachts. {command: neuer Absatz}
  41-jähriger Mann mit plötzlich einsetzenden, wellenförmigen Schmerzen in der linken Flanke, ausstrahlend in die
  Leiste. Zweimal erbrochen. Kein Fieber, kein Schüttelfrost. Bisher nie Steine gehabt, der Vater hat Gicht. Keine
  Dauermedikation, keine Allergien. {command: neuer Absatz}
  Unruhiger Patient, Blutdruck 155/90 mmHg, Puls 96. Klopfschmerz über dem linken Nierenlager, Bauch weich, Hoden
  beidseits unauffällig. Im Urin Mikrohämaturie, Nitrit negativ. Kreatinin 1,2 mg/dl, keine Leukozytose.
  Sonographisch Harnstau zweiten Grades links, die rechte Niere ist nicht gestaut. Im nativen CT ein {correction: 7
  mm | äh, nein, | 4 mm} großes Konkrement kurz vor der Blase. {command: neuer Absatz}
  Nach Metamizol 1 g als Kurzinfusion ist der Patient schmerzfrei. Ein spontaner Abgang ist wahrscheinlich, daher
  zunächst keine Harnleiterschiene. {command: neue Zeile}
  Tamsulosin 0,4 mg einmal täglich, Diclofenac 75 mg bei Bedarf, höchstens {correction: dreimal | | zweimal} am Tag.
  Den Urin bitte sieben und den Stein zur Analyse mitbringen. Sonographie in einer Woche. Bei Fieber oder nicht
  beherrschbaren Schmerzen sofortige Wiedervorstellung.
facts:
  - words: Vorstellung
    kind: procedure
    time: 2 Uhr nachts
  - words: 41-jähriger
    kind: term
    value: 41-jähriger
  - words: Schmerzen
    occurrence: 1
    kind: finding
    side: left
    site: Flanke
    quality: wellenförmigen
    severity: severe
  - words: ausstrahlend
    kind: finding
    site: Leiste
  - words: erbrochen
    kind: finding
    time: Zweimal
  - words: Fieber
    occurrence: 1
    kind: finding
    polarity: negated
  - words: Schüttelfrost
    kind: finding
    polarity: negated
  - words: Steine
    kind: diagnosis
    polarity: negated
  - words: Dauermedikation
    kind: drug
    polarity: negated
  - words: Gicht
    kind: diagnosis
    person: father
    severity: severe
  - words: Allergien
    kind: allergy
    polarity: negated
  - words: Unruhiger
    kind: finding
  - words: Blutdruck
    kind: vital
    value: 155/90 mmHg
    severity: severe
  - words: Puls
    kind: vital
    value: '96'
    severity: severe
  - words: Klopfschmerz
    kind: finding
    side: left
    site: Nierenlager
    severity: severe
  - words: weich
    kind: quality
    site: Bauch
  - words: unauffällig
    kind: quality
    side: both
    site: Hoden
  - words: Mikrohämaturie
    kind: finding
    site: Urin
  - words: Nitrit
    kind: laboratory
    quality: negativ
  - words: Kreatinin
    kind: laboratory
    value: 1,2 mg/dl
    severity: severe
  - words: Leukozytose
    kind: diagnosis
    polarity: negated
  - words: Harnstau
    kind: finding
    side: left
    value: zweiten
  - words: Sonographisch
    kind: procedure
  - words: gestaut
    kind: finding
    polarity: negated
    side: right
    site: Niere
  - words: CT
    kind: procedure
    quality: nativen
  - words: Konkrement
    kind: finding
    site: vor der Blase
    value: 4 mm
  - words: Metamizol
    kind: drug
    dose: 1 g
    route: Kurzinfusion
  - words: schmerzfrei
    kind: finding
  - words: Abgang
    kind: finding
    quality: spontaner
    uncertain: true
  - words: Harnleiterschiene
    kind: procedure
    polarity: negated
    site: Ureter
  - words: Tamsulosin
    kind: drug
    dose: 0,4 mg
    frequency: einmal; täglich
    severity: severe
  - words: Diclofenac
    kind: drug
    dose: 75 mg
    frequency: bei Bedarf; zweimal; am Tag
    severity: severe
  - words: Urin
    occurrence: 2
    kind: procedure
    action: sieben
  - words: Analyse
    kind: procedure
    quality: Stein
  - words: Sonographie
    kind: procedure
    time: in einer Woche
  - words: Fieber
    occurrence: 2
    kind: finding
    uncertain: true
  - words: Schmerzen
    occurrence: 2
    kind: finding
    uncertain: true
    quality: not beherrschbaren
  - words: Wiedervorstellung
    kind: procedure
    time: sofortige
