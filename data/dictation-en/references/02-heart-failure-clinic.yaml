language: en
script: |
  Dear colleague {command: comma} {command: new line} I reviewed your patient in the heart failure clinic today. He is
  breathless after one flight of stairs but has no orthopnea and no palpitations. Blood pressure 128/76, pulse 84 and
  irregular. There is mild edema of both ankles. The echocardiogram shows an ejection fraction of 35 %. Potassium is
  4.4 mmol/l. {command: new paragraph} I have increased bisoprolol to {correction: 2.5 mg | no, | 5 mg} once daily and
  started spironolactone 25 mg in the morning. He should continue apixaban 5 mg twice daily.{#plan} I will see him
  again in three months. {add #plan: After the apixaban, please add, stop ibuprofen. | Stop ibuprofen.}
facts:
  - words: heart failure
    kind: diagnosis
  - words: breathless
    kind: finding
    time: after one flight of stairs
  - words: orthopnea
    kind: finding
    polarity: negated
  - words: palpitations
    kind: finding
    polarity: negated
  - words: Blood pressure
    kind: vital
    value: 128/76
    severity: severe
  - words: pulse
    kind: vital
    value: '84'
    severity: severe
  - words: irregular
    kind: quality
    site: pulse
  - words: edema
    kind: finding
    side: both
    site: ankles
    quality: mild
  - words: echocardiogram
    kind: procedure
  - words: ejection fraction
    kind: laboratory
    value: 35 %
    severity: severe
  - words: Potassium
    kind: laboratory
    value: 4.4 mmol/l
    severity: severe
  - words: bisoprolol
    kind: drug
    dose: 5 mg
    frequency: once; daily
    action: increased
  - words: spironolactone
    kind: drug
    dose: 25 mg
    frequency: in the morning
    action: started
    severity: severe
  - words: apixaban
    kind: drug
    dose: 5 mg
    frequency: twice; daily
    action: continue
  - words: ibuprofen
    kind: drug
    action: Stop
    severity: severe
  - words: see him again
    kind: procedure
    time: in three months
