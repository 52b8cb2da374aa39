language: en
script: |
  Room five had a cesarean section yesterday evening and lost 700 ml of blood. The uterus is firm and there is no
  heavy bleeding. Blood pressure 118/72. The catheter came out at 7:30. {command: new line} She has had paracetamol 1
  g and ibuprofen 400 mg. She denies dizziness and calf pain. The baby is feeding well {command: period}
facts:
  - words: cesarean section
    kind: procedure
    time: yesterday evening
  - words: blood
    occurrence: 1
    kind: finding
    quality: lost
    value: 700 ml
  - words: firm
    kind: quality
    site: uterus
  - words: bleeding
    kind: finding
    polarity: negated
    quality: heavy
  - words: Blood pressure
    kind: vital
    value: 118/72
    severity: severe
  - words: catheter
    kind: procedure
    time: 7:30
    action: came out
  - words: paracetamol
    kind: drug
    dose: 1 g
  - words: ibuprofen
    kind: drug
    dose: 400 mg
    severity: severe
  - words: dizziness
    kind: finding
    polarity: negated
  - words: pain
    kind: finding
    polarity: negated
    site: calf
  - words: feeding
    kind: finding
    person: child
    quality: well
