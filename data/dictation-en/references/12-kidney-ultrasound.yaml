language: en
script: |
  Ultrasound of the kidneys. {command: new line} The right kidney measures 10.8 cm and is normal. The left kidney
  shows moderate hydronephrosis, with a stone of 7 mm in the {correction: distal | I beg your pardon, | proximal}
  ureter. No renal mass. The bladder is unremarkable {command: period}
facts:
  - words: Ultrasound
    kind: procedure
    site: kidneys
    severity: relevant
  - words: kidney
    occurrence: 1
    kind: anatomy
    side: right
    quality: normal
    value: 10.8 cm
    severity: severe
  - words: hydronephrosis
    kind: diagnosis
    side: left
    site: kidney
    quality: moderate
    severity: severe
  - words: stone
    kind: finding
    side: left
    site: ureter
    quality: proximal
    value: 7 mm
    severity: severe
  - words: mass
    kind: finding
    polarity: negated
    site: renal
    severity: severe
  - words: unremarkable
    kind: quality
    site: bladder
    severity: relevant
