language: en
script: |
  Bed eight has leukemia, and her hemoglobin was 7.1 g/dl this morning. One unit of red cells finished at 13:40, with
  no rash and no shortness of breath. Temperature 36.8 °C. Her mouth is sore. {command: new paragraph} Still to do
  {command: colon} {command: bullet} Fluconazole 200 mg with supper. {command: bullet} Blood count tomorrow morning.
facts:
  - words: leukemia
    kind: diagnosis
    severity: severe
  - words: hemoglobin
    kind: laboratory
    time: this morning
    value: 7.1 g/dl
  - words: red cells
    kind: drug
    time: 13:40
    dose: One unit
    action: finished
  - words: rash
    kind: finding
    polarity: negated
  - words: shortness of breath
    kind: finding
    polarity: negated
  - words: Temperature
    kind: vital
    value: 36.8 °C
    severity: severe
  - words: sore
    kind: finding
    site: mouth
  - words: Fluconazole
    kind: drug
    dose: 200 mg
    frequency: with supper
  - words: Blood count
    kind: laboratory
    time: tomorrow morning
