language: en
script: |
  Discharge summary. {command: new paragraph} This 71-year-old woman was admitted on 4 March 2026 with three days of
  fever and productive cough. She denied chest pain. On admission, temperature 38.9 °C, oxygen saturation 90 % on room
  air. The chest X-ray showed pneumonia of the {correction: left | sorry, | right} lower lobe, with no pleural
  effusion. She improved on intravenous ceftriaxone 2 g daily and has been afebrile since Friday. {command: new
  paragraph} Medication on discharge {command: colon} amoxicillin {#dose: 500 mg} three times daily for five days, and
  amlodipine 5 mg in the morning. Please repeat the X-ray in six weeks. {change #dose: Go back to the amoxicillin and
  make that 1 g. | 1 g}
facts:
  - words: 71-year-old
    kind: term
    value: 71-year-old
  - words: fever
    kind: finding
    time: three days
  - words: cough
    kind: finding
    quality: productive
    time: three days
  - words: pain
    kind: finding
    polarity: negated
    site: chest
  - words: temperature
    kind: vital
    value: 38.9 °C
    severity: severe
  - words: oxygen saturation
    kind: vital
    quality: room air
    value: 90 %
  - words: chest X-ray
    kind: procedure
  - words: pneumonia
    kind: diagnosis
    side: right
    site: lower lobe
  - words: pleural effusion
    kind: diagnosis
    polarity: negated
    site: pleura
  - words: ceftriaxone
    kind: drug
    dose: 2 g
    frequency: daily
    route: intravenous
  - words: afebrile
    kind: finding
    time: since Friday
  - words: amoxicillin
    kind: drug
    time: for five days
    dose: 1 g
    frequency: three times; daily
  - words: amlodipine
    kind: drug
    dose: 5 mg
    frequency: in the morning
    severity: severe
  - words: X-ray
    occurrence: 2
    kind: procedure
    time: in six weeks
  - words: admitted
    kind: procedure
    time: 4 March 2026
  - words: improved
    kind: quality
