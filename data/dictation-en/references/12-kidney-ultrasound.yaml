language: en
script: |
  Ultrasound of the kidneys. {command: new line} The right kidney measures 10.8 cm and is normal. The left kidney
  shows moderate hydronephrosis, with a stone of 7 mm in the {correction: distal | I beg your pardon, | proximal}
  ureter. No renal mass. The bladder is unremarkable {command: period}
