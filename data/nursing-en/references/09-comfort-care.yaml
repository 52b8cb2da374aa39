language: en
script: |
  The patient in the side room has metastatic pancreatic cancer. His syringe driver is running with morphine
  {#morphine: 20 mg} over 24 hours. He was restless at 5:00 and settled after midazolam 2.5 mg subcutaneously. No pain
  since then, and no vomiting. {command: new paragraph} His wife is staying tonight. {change #morphine: I need to
  correct the morphine further up, it is 30 mg. | 30 mg}
