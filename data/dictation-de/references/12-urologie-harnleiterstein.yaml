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
