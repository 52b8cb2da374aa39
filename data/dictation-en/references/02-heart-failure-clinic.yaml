language: en
script: |
  Dear colleague {command: comma} {command: new line} I reviewed your patient in the heart failure clinic today. He is
  breathless after one flight of stairs but has no orthopnea and no palpitations. Blood pressure 128/76, pulse 84 and
  irregular. There is mild edema of both ankles. The echocardiogram shows an ejection fraction of 35 %. Potassium is
  4.4 mmol/l. {command: new paragraph} I have increased bisoprolol to {correction: 2.5 mg | no, | 5 mg} once daily and
  started spironolactone 25 mg in the morning. He should continue apixaban 5 mg twice daily.{#plan} I will see him
  again in three months. {add #plan: After the apixaban, please add, stop ibuprofen. | Stop ibuprofen.}
