language: en
script: |
  Room seven, 84 years old, admitted overnight with urosepsis. At noon her temperature was {correction: 38.2 |
  correction, | 39.2} °C and her blood pressure 96/58. She is drowsy, but has no rigors. Blood cultures have been
  sent. She is on meropenem 1 g every eight hours through a cannula in the right hand. {command: new line} Call the
  doctor if urine output drops below 30 ml/h.
