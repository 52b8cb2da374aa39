language: en
script: |
  Annual review of type 2 diabetes. She reports no hypoglycemia, but has had burning in both feet at night for four
  months. Weight 92 kg, blood pressure 146/88. HbA1c has risen to 8.6 %. Sensation is reduced over the left forefoot.
  There are no ulcers. {command: new paragraph} Plan {command: colon} {command: bullet point} Continue metformin 1000
  mg twice daily. {command: next bullet} Start empagliflozin 10 mg in the morning. {command: next bullet} Start
  gabapentin {correction: 100 mg | I mean | 300 mg} at night. {command: next bullet} Check creatinine in four weeks.
facts:
  - words: type 2 diabetes
    kind: diagnosis
    severity: severe
  - words: hypoglycemia
    kind: diagnosis
    polarity: negated
  - words: burning
    kind: finding
    side: both
    site: feet
    time: at night for four months
  - words: Weight
    kind: vital
    value: 92 kg
    severity: severe
  - words: blood pressure
    kind: vital
    value: 146/88
    severity: severe
  - words: HbA1c
    kind: laboratory
    quality: risen
    value: 8.6 %
  - words: Sensation
    kind: finding
    side: left
    site: forefoot
    quality: reduced
  - words: ulcers
    kind: finding
    polarity: negated
  - words: metformin
    kind: drug
    dose: 1000 mg
    frequency: twice; daily
    action: Continue
    severity: severe
  - words: empagliflozin
    kind: drug
    dose: 10 mg
    frequency: in the morning
    action: Start
    severity: severe
  - words: gabapentin
    kind: drug
    dose: 300 mg
    frequency: at night
    action: Start
    severity: severe
  - words: creatinine
    kind: laboratory
    time: in four weeks
