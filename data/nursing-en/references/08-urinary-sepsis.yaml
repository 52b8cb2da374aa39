language: en
script: |
  Room seven, 84 years old, admitted overnight with urosepsis. At noon her temperature was {correction: 38.2 |
  correction, | 39.2} °C and her blood pressure 96/58. She is drowsy, but has no rigors. Blood cultures have been
  sent. She is on meropenem 1 g every eight hours through a cannula in the right hand. {command: new line} Call the
  doctor if urine output drops below 30 ml/h.
facts:
  - words: 84 years old
    kind: term
    value: 84 years old
  - words: urosepsis
    kind: diagnosis
    severity: severe
  - words: temperature
    kind: vital
    time: At noon
    value: 39.2 °C
  - words: blood pressure
    kind: vital
    value: 96/58
  - words: drowsy
    kind: finding
  - words: rigors
    kind: finding
    polarity: negated
  - words: Blood cultures
    kind: procedure
    action: sent
  - words: meropenem
    kind: drug
    dose: 1 g
    frequency: every eight hours
  - words: cannula
    kind: procedure
    side: right
    site: hand
  - words: urine output
    kind: vital
    uncertain: true
    value: below 30 ml/h
    severity: severe
  - words: admitted
    kind: procedure
    time: overnight
