language: en
script: |
  Bed two is a seven-year-old girl with asthma. She has been off oxygen since this morning, and her saturation is 96
  %. Mild cough, no wheeze, no fever. She gets {correction: four | sorry, | six} puffs of salbutamol every four hours
  through a spacer. She is allergic to peanuts{#allergy}. {command: new line} Her mother has a cold. {add #allergy:
  Under allergies, add eggs as well. | and eggs}
