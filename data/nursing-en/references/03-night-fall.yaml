language: en
script: |
  The gentleman in room two, who has dementia, was found on the floor at 3:15. He has a skin tear on the {correction:
  right | no, the | left} forearm. No head injury and no hip pain. Blood pressure 104/62, pulse 76. {command: new
  paragraph} The doctor has stopped his lorazepam. Neurological observations every hour until noon. His daughter has
  not been told yet.
facts:
  - words: dementia
    kind: diagnosis
  - words: tear
    kind: finding
    side: left
    site: skin; forearm
  - words: injury
    kind: finding
    polarity: negated
    site: head
  - words: pain
    kind: finding
    polarity: negated
    site: hip
  - words: Blood pressure
    kind: vital
    value: 104/62
    severity: severe
  - words: pulse
    kind: vital
    value: '76'
    severity: severe
  - words: lorazepam
    kind: drug
    action: stopped
  - words: found on the floor
    kind: finding
    time: 3:15
  - words: Neurological observations
    kind: procedure
    time: until noon
    frequency: every hour
  - words: told
    kind: term
    polarity: negated
    person: daughter
