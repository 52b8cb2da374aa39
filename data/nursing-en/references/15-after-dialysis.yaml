language: en
script: |
  Bed five returned from dialysis an hour ago, where 2.3 l were removed. The fistula in the left arm is not bleeding.
  {delete: She feels well. | strike that} She has cramps in the right calf. Potassium 4.8 mmol/l, blood pressure
  110/64. {command: new line} Ramipril is on hold today. Vancomycin 750 mg was given after the session.
