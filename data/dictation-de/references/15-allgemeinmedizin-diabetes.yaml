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
facts:
  - words: Diabetes mellitus Typ 2
    kind: diagnosis
    severity: severe
  - words: 59-jährige
    kind: term
    value: 59-jährige
  - words: Busfahrer
    kind: term
  - words: wohl
    kind: finding
  - words: zugenommen
    kind: finding
    value: drei Kilogramm
    time: über den Winter
  - words: Unterzuckerungen
    kind: diagnosis
    polarity: negated
  - words: Durst
    kind: finding
    polarity: negated
    quality: vermehrter
  - words: Kribbeln
    kind: finding
    side: both
    site: Vorfüßen
    time: Abends
  - words: Tabletten
    kind: term
    quality: regelmäßig
  - words: Gewicht
    kind: vital
    value: 98 kg
    severity: severe
  - words: Blutdruck
    kind: vital
    value: 142/88 mmHg
    severity: severe
  - words: warm
    kind: quality
    site: Füße
  - words: Pulse
    kind: vital
    quality: tastbar
  - words: Ulkus
    kind: diagnosis
    polarity: negated
  - words: Vibrationsempfinden
    kind: finding
    side: both
    quality: leicht; vermindert
  - words: Retinopathie
    kind: diagnosis
    polarity: negated
    time: im Januar
  - words: HbA1c
    kind: laboratory
    value: 8,1 %
    severity: severe
  - words: Kreatinin
    occurrence: 1
    kind: laboratory
    value: 0,9 mg/dl
    severity: severe
  - words: Mikroalbuminurie
    kind: finding
    site: Urin
  - words: Einstellung
    kind: finding
    quality: not ausreichend
  - words: Polyneuropathie
    kind: diagnosis
    uncertain: true
    quality: beginnende
  - words: Metformin
    kind: drug
    dose: 1000 mg
    frequency: 1-0-1
    action: bleibt
  - words: Empagliflozin
    kind: drug
    dose: 10 mg
    frequency: morgens
    action: Neu
  - words: Genitalinfektionen
    kind: diagnosis
    uncertain: true
  - words: Pause
    kind: term
    severity: severe
  - words: Fieber
    kind: finding
    uncertain: true
  - words: Erbrechen
    kind: finding
    uncertain: true
  - words: Sulfonylharnstoff
    kind: drug
    polarity: negated
  - words: Candesartan
    kind: drug
    dose: 8 mg; 16 mg
    action: erhöht
  - words: Kalium
    kind: laboratory
    time: in zwei Wochen
  - words: Kreatinin
    occurrence: 2
    kind: laboratory
    time: in zwei Wochen
  - words: Vitamin B12
    kind: laboratory
  - words: Ernährungsberatung
    kind: procedure
