language: en
script: |
  Bed eight has leukemia, and her hemoglobin was 7.1 g/dl this morning. One unit of red cells finished at 13:40, with
  no rash and no shortness of breath. Temperature 36.8 °C. Her mouth is sore. {command: new paragraph} Still to do
  {command: colon} {command: bullet} Fluconazole 200 mg with supper. {command: bullet} Blood count tomorrow morning.
