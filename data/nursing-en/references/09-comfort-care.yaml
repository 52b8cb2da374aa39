language: en
script: |
  The patient in the side room has metastatic pancreatic cancer. His syringe driver is running with morphine
  {#morphine: 20 mg} over 24 hours. He was restless at 5:00 and settled after midazolam 2.5 mg subcutaneously. No pain
  since then, and no vomiting. {command: new paragraph} His wife is staying tonight. {change #morphine: I need to
  correct the morphine further up, it is 30 mg. | 30 mg}
facts:
  - words: cancer
    kind: diagnosis
    site: pancreatic
    quality: metastatic
    severity: severe
  - words: syringe driver
    kind: procedure
  - words: morphine
    kind: drug
    time: over 24 hours
    dose: 30 mg
  - words: restless
    kind: finding
    time: 5:00
  - words: midazolam
    kind: drug
    dose: 2.5 mg
    route: subcutaneously
  - words: pain
    kind: finding
    polarity: negated
  - words: vomiting
    kind: finding
    polarity: negated
  - words: settled
    kind: finding
  - words: staying
    kind: term
    person: wife
    time: tonight
