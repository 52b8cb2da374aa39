language: de
script: |
  Aufnahme zur qualifizierten Alkoholentzugsbehandlung. {command: neuer Absatz}
  Der 47-jährige Dachdecker kommt freiwillig in Begleitung seiner Schwester. Er trinke seit etwa zehn Jahren
  täglich, zuletzt {correction: sechs | äh, er sagte dann | zehn} Flaschen Bier und abends Schnaps. Letzter Konsum
  heute um 6 Uhr. Bei einem Entzug zu Hause habe er vor zwei Jahren einen Krampfanfall erlitten, ein Delir sei nie
  aufgetreten. Andere Drogen verneint er. Der Vater sei alkoholabhängig gewesen und an einer Leberzirrhose
  gestorben. {command: neuer Absatz}
  Psychischer Befund {command: Doppelpunkt} Bewusstseinsklar, voll orientiert, im Kontakt beschämt und kooperativ.
  Innerlich unruhig, Stimmung gedrückt. Keine Sinnestäuschungen, keine Ich-Störungen. Konzentration leicht
  gemindert. Von Suizidalität glaubhaft distanziert. {command: neue Zeile}
  Körperlich {command: Doppelpunkt} Schwitzen und grobschlägiger Tremor. Blutdruck 165/100 mmHg, Puls 112. Keine
  Augenmuskelparese, keine Ataxie, kein Ikterus. Atemalkohol 0,8 Promille. {command: neuer Absatz}
  Sozial {command: Doppelpunkt} Geschieden, ein Sohn, zu dem wenig Kontakt besteht. Der Führerschein wurde im
  Frühjahr entzogen, der Arbeitgeber hat eine Abmahnung ausgesprochen. Die längste Abstinenz habe vier Monate
  gedauert. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Alkoholabhängigkeit mit beginnendem Entzugssyndrom. {command: neuer Absatz}
  Überwachung alle zwei Stunden. Oxazepam 20 mg nach Entzugsschwere, höchstens 160 mg am Tag. Thiamin {correction:
  100 | nein, | 300} mg täglich intravenös für drei Tage, unbedingt vor jeder Glukosegabe. Kein Clomethiazol wegen
  des Asthmas. Morgen Oberbauchsonographie. Der Sozialdienst soll eine Entwöhnungsbehandlung beantragen.
facts:
  - words: Alkoholentzugsbehandlung
    kind: procedure
    quality: qualifizierten
  - words: 47-jährige
    kind: term
    value: 47-jährige
  - words: freiwillig
    kind: quality
  - words: trinke
    kind: finding
    time: seit zehn Jahren
    frequency: täglich
  - words: Bier
    kind: term
    value: zehn Flaschen
  - words: Schnaps
    kind: term
    frequency: abends
  - words: Letzter Konsum
    kind: term
    time: heute; 6 Uhr
  - words: Entzug
    kind: diagnosis
    time: vor zwei Jahren
  - words: Krampfanfall
    kind: finding
    time: vor zwei Jahren
  - words: Delir
    kind: diagnosis
    polarity: negated
  - words: Drogen
    kind: finding
    polarity: negated
  - words: alkoholabhängig
    kind: diagnosis
    person: father
    severity: severe
  - words: Leberzirrhose
    kind: diagnosis
    person: father
    site: Leber
    severity: severe
  - words: gestorben
    kind: finding
    person: father
    severity: severe
  - words: Bewusstseinsklar
    kind: quality
  - words: orientiert
    kind: quality
  - words: beschämt
    kind: quality
  - words: kooperativ
    kind: quality
  - words: unruhig
    kind: finding
  - words: Stimmung
    kind: finding
    quality: gedrückt
  - words: Sinnestäuschungen
    kind: finding
    polarity: negated
  - words: Ich-Störungen
    kind: finding
    polarity: negated
  - words: Konzentration
    kind: finding
    quality: leicht; gemindert
  - words: Suizidalität
    kind: finding
    polarity: negated
  - words: Schwitzen
    kind: finding
  - words: Tremor
    kind: finding
    quality: grobschlägiger
  - words: Blutdruck
    kind: vital
    value: 165/100 mmHg
    severity: severe
  - words: Puls
    kind: vital
    value: '112'
    severity: severe
  - words: Augenmuskelparese
    kind: finding
    polarity: negated
  - words: Ataxie
    kind: finding
    polarity: negated
  - words: Ikterus
    kind: finding
    polarity: negated
  - words: Atemalkohol
    kind: laboratory
    value: 0,8 Promille
    severity: severe
  - words: Geschieden
    kind: term
  - words: wenig Kontakt
    kind: term
  - words: Führerschein
    kind: term
    time: im Frühjahr
    action: entzogen
  - words: Abmahnung
    kind: term
  - words: Abstinenz
    kind: finding
    time: vier Monate
  - words: Alkoholabhängigkeit
    kind: diagnosis
  - words: Entzugssyndrom
    kind: diagnosis
    quality: beginnendem
    severity: severe
  - words: Überwachung
    kind: procedure
    frequency: alle zwei Stunden
  - words: Oxazepam
    kind: drug
    dose: 20 mg; höchstens 160 mg
    frequency: nach Entzugsschwere; am Tag
  - words: Thiamin
    kind: drug
    time: für drei Tage; vor jeder Glukosegabe
    dose: 300 mg
    frequency: täglich
    route: intravenös
  - words: Clomethiazol
    kind: drug
    polarity: negated
  - words: Asthmas
    kind: diagnosis
    severity: severe
  - words: Oberbauchsonographie
    kind: procedure
    site: Oberbauch
    time: Morgen
  - words: Entwöhnungsbehandlung
    kind: procedure
    action: beantragen
