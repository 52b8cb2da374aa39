language: en
script: |
  Four-year-old boy with pain in the right ear since last night. No vomiting, no rash. Temperature 38.4 °C, weight 17
  kg. The right eardrum is red and bulging {command: semicolon} the left is normal. He is allergic to penicillin.
  {command: new line} Acute otitis media. Azithromycin 170 mg once daily for three days, and ibuprofen as needed.
