language: en
script: |
  In bed nine we have a man with an exacerbation of COPD. Oxygen saturation is 91 % on {#oxygen: 2 l} of oxygen,
  respiratory rate 22. He is still wheezy but not confused. He had prednisolone 40 mg with breakfast, and gets
  salbutamol 2.5 mg by nebulizer every four hours {command: full stop} {change #oxygen: Change the oxygen to 1 l, I
  turned it down at lunch. | 1 l}
