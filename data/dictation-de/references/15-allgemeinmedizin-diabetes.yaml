language: de
script: |
  Quartalskontrolle bei Diabetes mellitus Typ 2. {command: neuer Absatz}
  Der 59-jährige Busfahrer fühlt sich wohl, hat aber über den Winter drei Kilogramm zugenommen. Keine
  Unterzuckerungen, kein vermehrter Durst. Abends gelegentlich Kribbeln in beiden Vorfüßen. Die Tabletten nimmt er
  nach eigener Angabe regelmäßig. {command: neue Zeile}
  Gewicht 98 kg, Blutdruck 142/88 mmHg. Die Füße sind warm, die Pulse tastbar, kein Ulkus. Das Vibrationsempfinden
  ist beidseits leicht vermindert. Beim Augenarzt im Januar keine Retinopathie. {command: neue Zeile}
  HbA1c {correction: 7,2 | nein, das war der alte Wert, | 8,1} %, Kreatinin 0,9 mg/dl, im Urin erstmals
  Mikroalbuminurie. {command: neuer Absatz}
  Einstellung nicht ausreichend, Verdacht auf beginnende Polyneuropathie. Metformin 1000 mg 1-0-1 bleibt. Neu dazu
  Empagliflozin 10 mg morgens. Über Genitalinfektionen und die Pause bei Fieber oder Erbrechen wurde aufgeklärt.
  Wegen des Berufs kein Sulfonylharnstoff. Candesartan wird von 8 mg auf 16 mg erhöht. {delete: Überweisung zum
  Nephrologen. | Streich das.} Kalium und Kreatinin in zwei Wochen, dabei auch Vitamin B12 bestimmen.
  Ernährungsberatung angeboten, der Patient möchte es sich überlegen.
