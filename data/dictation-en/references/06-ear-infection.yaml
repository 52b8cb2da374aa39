language: en
script: |
  Four-year-old boy with pain in the right ear since last night. No vomiting, no rash. Temperature 38.4 °C, weight 17
  kg. The right eardrum is red and bulging {command: semicolon} the left is normal. He is allergic to penicillin.
  {command: new line} Acute otitis media. Azithromycin 170 mg once daily for three days, and ibuprofen as needed.
facts:
  - words: Four-year-old
    kind: term
    value: Four-year-old
  - words: pain
    kind: finding
    side: right
    site: ear
    time: since last night
  - words: vomiting
    kind: finding
    polarity: negated
  - words: rash
    kind: finding
    polarity: negated
  - words: Temperature
    kind: vital
    value: 38.4 °C
    severity: severe
  - words: weight
    kind: vital
    value: 17 kg
    severity: severe
  - words: red
    kind: quality
    side: right
    site: eardrum
  - words: bulging
    kind: quality
    side: right
    site: eardrum
  - words: normal
    kind: quality
    side: left
    site: eardrum
  - words: penicillin
    kind: allergy
  - words: otitis media
    kind: diagnosis
    quality: Acute
    severity: severe
  - words: Azithromycin
    kind: drug
    time: for three days
    dose: 170 mg
    frequency: once; daily
    severity: severe
  - words: ibuprofen
    kind: drug
    frequency: as needed
    severity: severe
