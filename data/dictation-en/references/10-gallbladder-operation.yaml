language: en
script: |
  Laparoscopic cholecystectomy on 17 June 2026 for acute cholecystitis. {command: new paragraph} The abdomen was
  entered below the umbilicus, and three further ports were placed under vision. The gallbladder was thickened but not
  perforated. The cystic duct and artery were identified, clipped and divided. There was no bile leak. Blood loss was
  about {correction: 15 ml | sorry, | 50 ml}. No drain was left. {command: new paragraph} After the operation
  {command: colon} paracetamol 1 g every six hours, and enoxaparin 40 mg subcutaneously from 20:00 tonight. Home
  tomorrow if she is comfortable.
