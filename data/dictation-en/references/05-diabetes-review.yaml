language: en
script: |
  Annual review of type 2 diabetes. She reports no hypoglycemia, but has had burning in both feet at night for four
  months. Weight 92 kg, blood pressure 146/88. HbA1c has risen to 8.6 %. Sensation is reduced over the left forefoot.
  There are no ulcers. {command: new paragraph} Plan {command: colon} {command: bullet point} Continue metformin 1000
  mg twice daily. {command: next bullet} Start empagliflozin 10 mg in the morning. {command: next bullet} Start
  gabapentin {correction: 100 mg | I mean | 300 mg} at night. {command: next bullet} Check creatinine in four weeks.
