language: en
script: |
  Bed five returned from dialysis an hour ago, where 2.3 l were removed. The fistula in the left arm is not bleeding.
  {delete: She feels well. | strike that} She has cramps in the right calf. Potassium 4.8 mmol/l, blood pressure
  110/64. {command: new line} Ramipril is on hold today. Vancomycin 750 mg was given after the session.
facts:
  - words: dialysis
    kind: procedure
    time: an hour ago
    value: 2.3 l
  - words: fistula
    kind: finding
    side: left
    site: arm
    severity: severe
  - words: bleeding
    kind: finding
    polarity: negated
    site: fistula
  - words: cramps
    kind: finding
    side: right
    site: calf
  - words: Potassium
    kind: laboratory
    value: 4.8 mmol/l
    severity: severe
  - words: blood pressure
    kind: vital
    value: 110/64
    severity: severe
  - words: Ramipril
    kind: drug
    time: today
    action: on hold
  - words: Vancomycin
    kind: drug
    time: after the session
    dose: 750 mg
