language: de
script: |
  Aufnahme nach Schlaganfall mit Lähmung des rechten Arms. Keine Schluckstörung, kein Dekubitus. Allergie gegen
  Penicillin. {command: Spiegelstrich} Clopidogrel 75 mg morgens. {command: Spiegelstrich} Lagerung alle {correction:
  vier | nein, | zwei} Stunden. {command: Spiegelstrich} Blutdruck dreimal täglich messen.
facts:
  - words: Schlaganfall
    kind: diagnosis
  - words: Lähmung
    kind: finding
    side: right
    site: Arms
    severity: severe
  - words: Schluckstörung
    kind: finding
    polarity: negated
  - words: Dekubitus
    kind: diagnosis
    polarity: negated
  - words: Penicillin
    kind: allergy
    severity: severe
  - words: Clopidogrel
    kind: drug
    dose: 75 mg
    frequency: morgens
    severity: severe
  - words: Lagerung
    kind: procedure
    frequency: alle zwei Stunden
  - words: Blutdruck
    kind: vital
    frequency: dreimal; täglich
