language: en
script: |
  Bed twelve, type 1 diabetes. She was sweaty and shaky before lunch, with a blood glucose of 3.1 mmol/l. I gave 15 g
  of glucose by mouth, and it came up to 6.4. She did not lose consciousness. {command: new line} Tonight's insulin
  glargine is reduced to {correction: 18 | I mean | 16} units. Please check her glucose again at bedtime.
facts:
  - words: type 1 diabetes
    kind: diagnosis
    severity: severe
  - words: sweaty
    kind: finding
    time: before lunch
  - words: shaky
    kind: finding
    time: before lunch
  - words: blood glucose
    kind: laboratory
    value: 3.1 mmol/l
    severity: severe
  - words: glucose
    occurrence: 2
    kind: drug
    dose: 15 g
    route: by mouth
  - words: lose consciousness
    kind: finding
    polarity: negated
  - words: insulin glargine
    kind: drug
    time: Tonight's
    dose: 16 units
    action: reduced
  - words: glucose
    occurrence: 3
    kind: laboratory
    time: at bedtime
  - words: came up
    kind: laboratory
    value: '6.4'
