language: en
script: |
  Discharge summary. {command: new paragraph} This 71-year-old woman was admitted on 4 March 2026 with three days of
  fever and productive cough. She denied chest pain. On admission, temperature 38.9 °C, oxygen saturation 90 % on room
  air. The chest X-ray showed pneumonia of the {correction: left | sorry, | right} lower lobe, with no pleural
  effusion. She improved on intravenous ceftriaxone 2 g daily and has been afebrile since Friday. {command: new
  paragraph} Medication on discharge {command: colon} amoxicillin {#dose: 500 mg} three times daily for five days, and
  amlodipine 5 mg in the morning. Please repeat the X-ray in six weeks. {change #dose: Go back to the amoxicillin and
  make that 1 g. | 1 g}
