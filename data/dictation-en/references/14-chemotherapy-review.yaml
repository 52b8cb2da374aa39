language: en
script: |
  Diagnosis {command: colon} carcinoma of the left breast. {command: new paragraph} She attended before her fourth
  cycle of docetaxel. Since the last cycle she has had fatigue and tingling in the fingers of both hands, but no fever
  and no diarrhea. The tumor has shrunk from 3.5 cm to 1.8 cm. There are no palpable lymph nodes in the axilla.
  {command: new paragraph} Because of the neuropathy I have reduced docetaxel to 75 mg/m². She will take dexamethasone
  8 mg twice daily for three days{#support}. An MRI is booked for 9 September. {add #support: One more thing for the
  sentence on dexamethasone, add ondansetron 4 mg as needed. | and ondansetron 4 mg as needed}
