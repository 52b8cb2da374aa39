language: en
script: |
  CT of the head without contrast. {command: new paragraph} Indication {command: colon} fall yesterday evening, on
  warfarin. {command: new paragraph} There is an acute subdural hematoma over the right frontal lobe, measuring
  {correction: 6 mm | correction, | 8 mm} in depth. No midline shift. No skull fracture. An old lacunar infarct in the
  left thalamus is unchanged. {delete: The sinuses are clear. | scratch that} There is some fluid in the left
  maxillary sinus. {command: new paragraph} I recommend a repeat scan in 12 hours.
facts:
  - words: CT
    kind: procedure
    site: head
  - words: contrast
    kind: term
    polarity: negated
  - words: warfarin
    kind: drug
    severity: severe
  - words: subdural hematoma
    kind: diagnosis
    side: right
    site: frontal; lobe
    quality: acute
    value: 8 mm
  - words: midline shift
    kind: finding
    polarity: negated
  - words: fracture
    kind: finding
    polarity: negated
    site: skull
  - words: lacunar infarct
    kind: diagnosis
    side: left
    site: thalamus
    quality: old; unchanged
  - words: fluid
    kind: finding
    side: left
    site: maxillary sinus
  - words: scan
    kind: procedure
    time: in 12 hours
  - words: fall
    kind: finding
    time: yesterday evening
