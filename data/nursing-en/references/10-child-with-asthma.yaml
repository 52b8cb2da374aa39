language: en
script: |
  Bed two is a seven-year-old girl with asthma. She has been off oxygen since this morning, and her saturation is 96
  %. Mild cough, no wheeze, no fever. She gets {correction: four | sorry, | six} puffs of salbutamol every four hours
  through a spacer. She is allergic to peanuts{#allergy}. {command: new line} Her mother has a cold. {add #allergy:
  Under allergies, add eggs as well. | and eggs}
facts:
  - words: seven-year-old
    kind: term
    value: seven-year-old
  - words: asthma
    kind: diagnosis
  - words: oxygen
    kind: drug
    time: since this morning
    action: off
  - words: saturation
    kind: vital
    value: 96 %
  - words: cough
    kind: finding
    quality: Mild
  - words: wheeze
    kind: finding
    polarity: negated
  - words: fever
    kind: finding
    polarity: negated
  - words: salbutamol
    kind: drug
    dose: six puffs
    frequency: every four hours
    route: spacer
  - words: peanuts
    kind: allergy
  - words: eggs
    kind: allergy
  - words: cold
    kind: diagnosis
    person: mother
