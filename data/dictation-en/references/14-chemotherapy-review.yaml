language: en
script: |
  Diagnosis {command: colon} carcinoma of the left breast. {command: new paragraph} She attended before her fourth
  cycle of docetaxel. Since the last cycle she has had fatigue and tingling in the fingers of both hands, but no fever
  and no diarrhea. The tumor has shrunk from 3.5 cm to 1.8 cm. There are no palpable lymph nodes in the axilla.
  {command: new paragraph} Because of the neuropathy I have reduced docetaxel to 75 mg/m². She will take dexamethasone
  8 mg twice daily for three days{#support}. An MRI is booked for 9 September. {add #support: One more thing for the
  sentence on dexamethasone, add ondansetron 4 mg as needed. | and ondansetron 4 mg as needed}
facts:
  - words: carcinoma
    kind: diagnosis
    side: left
    site: breast
  - words: fatigue
    kind: finding
    time: Since the last cycle
  - words: tingling
    kind: finding
    side: both
    site: fingers; hands
    time: Since the last cycle
  - words: fever
    kind: finding
    polarity: negated
  - words: diarrhea
    kind: finding
    polarity: negated
  - words: tumor
    kind: diagnosis
    quality: shrunk
    value: 3.5 cm; 1.8 cm
    severity: severe
  - words: palpable
    kind: quality
    polarity: negated
    site: lymph nodes; axilla
  - words: neuropathy
    kind: diagnosis
  - words: docetaxel
    occurrence: 2
    kind: drug
    dose: 75 mg/m²
    action: reduced
  - words: dexamethasone
    kind: drug
    time: for three days
    dose: 8 mg
    frequency: twice; daily
  - words: ondansetron
    kind: drug
    dose: 4 mg
    frequency: as needed
    severity: severe
  - words: MRI
    kind: procedure
    time: for 9 September
  - words: docetaxel
    occurrence: 1
    kind: drug
    time: fourth cycle
