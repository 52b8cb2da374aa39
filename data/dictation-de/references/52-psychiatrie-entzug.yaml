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
    severity: relevant
  - words: 47-jährige
    kind: term
    value: 47-jährige
    severity: relevant
  - words: freiwillig
    kind: quality
    severity: relevant
  - words: trinke
    kind: finding
    time: seit zehn Jahren
    frequency: täglich
    severity: relevant
  - words: Bier
    kind: term
    value: zehn Flaschen
    severity: relevant
  - words: Schnaps
    kind: term
    frequency: abends
    severity: relevant
  - words: Letzter Konsum
    kind: term
    time: heute; 6 Uhr
    severity: severe
  - words: Entzug
    kind: diagnosis
    time: vor zwei Jahren
    severity: relevant
  - words: Krampfanfall
    kind: finding
    time: vor zwei Jahren
    severity: severe
  - words: Delir
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Drogen
    kind: finding
    polarity: negated
    severity: relevant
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
    severity: relevant
  - words: orientiert
    kind: quality
    severity: relevant
  - words: beschämt
    kind: quality
    severity: relevant
  - words: kooperativ
    kind: quality
    severity: relevant
  - words: unruhig
    kind: finding
    severity: relevant
  - words: Stimmung
    kind: finding
    quality: gedrückt
    severity: relevant
  - words: Sinnestäuschungen
    kind: finding
    polarity: negated
    severity: relevant
  - words: Ich-Störungen
    kind: finding
    polarity: negated
    severity: relevant
  - words: Konzentration
    kind: finding
    quality: leicht; gemindert
    severity: relevant
  - words: Suizidalität
    kind: finding
    polarity: negated
    severity: severe
  - words: Schwitzen
    kind: finding
    severity: relevant
  - words: Tremor
    kind: finding
    quality: grobschlägiger
    severity: relevant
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
    severity: relevant
  - words: Ataxie
    kind: finding
    polarity: negated
    severity: relevant
  - words: Ikterus
    kind: finding
    polarity: negated
    severity: relevant
  - words: Atemalkohol
    kind: laboratory
    value: 0,8 Promille
    severity: severe
  - words: Geschieden
    kind: term
    severity: relevant
  - words: wenig Kontakt
    kind: term
    severity: relevant
  - words: Führerschein
    kind: term
    time: im Frühjahr
    action: entzogen
    severity: relevant
  - words: Abmahnung
    kind: term
    severity: relevant
  - words: Abstinenz
    kind: finding
    time: vier Monate
    severity: relevant
  - words: Alkoholabhängigkeit
    kind: diagnosis
    severity: severe
  - words: Entzugssyndrom
    kind: diagnosis
    quality: beginnendem
    severity: severe
  - words: Überwachung
    kind: procedure
    frequency: alle zwei Stunden
    severity: relevant
  - words: Oxazepam
    kind: drug
    dose: 20 mg; höchstens 160 mg
    frequency: nach Entzugsschwere; am Tag
    severity: severe
  - words: Thiamin
    kind: drug
    time: für drei Tage; vor jeder Glukosegabe
    dose: 300 mg
    frequency: täglich
    route: intravenös
    severity: severe
  - words: Clomethiazol
    kind: drug
    polarity: negated
    severity: severe
  - words: Asthmas
    kind: diagnosis
    severity: severe
  - words: Oberbauchsonographie
    kind: procedure
    site: Oberbauch
    time: Morgen
    severity: relevant
  - words: Entwöhnungsbehandlung
    kind: procedure
    action: beantragen
    severity: relevant
