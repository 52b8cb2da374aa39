language: en
script: |
  In bed nine we have a man with an exacerbation of COPD. Oxygen saturation is 91 % on {#oxygen: 2 l} of oxygen,
  respiratory rate 22. He is still wheezy but not confused. He had prednisolone 40 mg with breakfast, and gets
  salbutamol 2.5 mg by nebulizer every four hours {command: full stop} {change #oxygen: Change the oxygen to 1 l, I
  turned it down at lunch. | 1 l}
facts:
  - words: exacerbation
    kind: finding
  - words: COPD
    kind: diagnosis
    severity: severe
  - words: Oxygen saturation
    kind: vital
    value: 91 %
    severity: severe
  - words: oxygen
    occurrence: 2
    kind: drug
    dose: 1 l
    severity: severe
  - words: respiratory rate
    kind: vital
    value: '22'
    severity: severe
  - words: wheezy
    kind: finding
  - words: confused
    kind: finding
    polarity: negated
  - words: prednisolone
    kind: drug
    dose: 40 mg
    frequency: with breakfast
  - words: salbutamol
    kind: drug
    dose: 2.5 mg
    frequency: every four hours
    route: by nebulizer
