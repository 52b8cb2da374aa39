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
