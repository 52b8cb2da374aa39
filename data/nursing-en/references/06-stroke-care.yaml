language: en
script: |
  {#top}Bed six had a stroke on Tuesday, with weakness of the left arm and slurred speech. He is alert and has no
  headache. Blood pressure 158/84. Clopidogrel 75 mg was given through the nasogastric tube. We are turning him every
  two hours, and his skin is intact. {#warning: He has dysphagia and must have nothing by mouth.} {move #warning #top:
  That last bit is important, put it first.}
facts:
  - words: dysphagia
    kind: finding
  - words: nothing by mouth
    kind: procedure
  - words: stroke
    kind: diagnosis
    time: Tuesday
  - words: weakness
    kind: finding
    side: left
    site: arm
    severity: severe
  - words: slurred speech
    kind: finding
  - words: alert
    kind: quality
  - words: headache
    kind: finding
    polarity: negated
    site: head
  - words: Blood pressure
    kind: vital
    value: 158/84
    severity: severe
  - words: Clopidogrel
    kind: drug
    dose: 75 mg
    route: nasogastric tube
  - words: intact
    kind: quality
    site: skin
  - words: turning
    kind: procedure
    frequency: every two hours
