language: en
script: |
  Laparoscopic cholecystectomy on 17 June 2026 for acute cholecystitis. {command: new paragraph} The abdomen was
  entered below the umbilicus, and three further ports were placed under vision. The gallbladder was thickened but not
  perforated. The cystic duct and artery were identified, clipped and divided. There was no bile leak. Blood loss was
  about {correction: 15 ml | sorry, | 50 ml}. No drain was left. {command: new paragraph} After the operation
  {command: colon} paracetamol 1 g every six hours, and enoxaparin 40 mg subcutaneously from 20:00 tonight. Home
  tomorrow if she is comfortable.
facts:
  - words: Laparoscopic cholecystectomy
    kind: procedure
    time: 17 June 2026
  - words: cholecystitis
    kind: diagnosis
    quality: acute
    severity: severe
  - words: entered
    kind: procedure
    site: abdomen; below the umbilicus
  - words: thickened
    kind: finding
    site: gallbladder
  - words: perforated
    kind: finding
    polarity: negated
    site: gallbladder
  - words: cystic duct
    kind: anatomy
    action: identified; clipped; divided
  - words: artery
    kind: anatomy
    action: identified; clipped; divided
  - words: leak
    kind: finding
    polarity: negated
    site: bile
  - words: Blood loss
    kind: finding
    value: 50 ml
  - words: drain
    kind: procedure
    polarity: negated
  - words: paracetamol
    kind: drug
    dose: 1 g
    frequency: every six hours
  - words: enoxaparin
    kind: drug
    time: 20:00; tonight
    dose: 40 mg
    route: subcutaneously
  - words: Home
    kind: procedure
    uncertain: true
    quality: comfortable
    time: tomorrow
  - words: ports
    kind: procedure
    quality: under vision
    value: three
