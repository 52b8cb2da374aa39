language: en
script: |
  Ultrasound of the kidneys. {command: new line} The right kidney measures 10.8 cm and is normal. The left kidney
  shows moderate hydronephrosis, with a stone of 7 mm in the {correction: distal | I beg your pardon, | proximal}
  ureter. No renal mass. The bladder is unremarkable {command: period}
facts:
  - words: Ultrasound
    kind: procedure
    site: kidneys
  - words: kidney
    occurrence: 1
    kind: anatomy
    side: right
    quality: normal
    value: 10.8 cm
  - words: hydronephrosis
    kind: diagnosis
    side: left
    site: kidney
    quality: moderate
  - words: stone
    kind: finding
    side: left
    site: ureter
    quality: proximal
    value: 7 mm
  - words: mass
    kind: finding
    polarity: negated
    site: renal
  - words: unremarkable
    kind: quality
    site: bladder
