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
  - words: zwei Ebenen
    kind: term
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
  - words: Gelenkbeteiligung
    kind: finding
    polarity: negated
  - words: intakt
    kind: quality
    site: Kahnbein
  - words: Osteoporose
    kind: diagnosis
    uncertain: true
  - words: Knochendichtemessung
    kind: procedure
