language: de
script: |
  Linkes Handgelenk in zwei Ebenen {command: Punkt} {command: neue Zeile}
  Distale Radiusfraktur mit Abkippung nach dorsal um 20 Grad {command: Komma} keine Gelenkbeteiligung
  {command: Punkt} Das Kahnbein ist intakt {command: Punkt} Verdacht auf Osteoporose {command: Punkt}
