language: de
script: |
  Linkes Handgelenk in zwei Ebenen {command: Punkt} {command: neue Zeile}
  Distale Radiusfraktur mit Abkippung nach dorsal um 20 Grad {command: Komma} keine Gelenkbeteiligung
  {command: Punkt} Das Kahnbein ist intakt {command: Punkt} Verdacht auf Osteoporose {command: Punkt}
  Wir empfehlen eine Knochendichtemessung {command: Punkt}
facts:
  - words: Handgelenk
    kind: anatomy
    side: left
    severity: severe
  - words: zwei Ebenen
    kind: term
    severity: editorial
  - words: Radiusfraktur
    kind: diagnosis
    side: left
    site: Radius
    quality: Distale
    severity: severe
  - words: Abkippung
    kind: finding
    quality: dorsal
    value: 20 Grad
    severity: relevant
  - words: Gelenkbeteiligung
    kind: finding
    polarity: negated
    severity: severe
  - words: intakt
    kind: quality
    site: Kahnbein
    severity: relevant
  - words: Osteoporose
    kind: diagnosis
    uncertain: true
    severity: relevant
  - words: Knochendichtemessung
    kind: procedure
    severity: relevant
