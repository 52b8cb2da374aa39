language: en
script: |
  Seen at 32 weeks in her second pregnancy. Fetal movements are normal. No vaginal bleeding, headache or visual
  disturbance. Blood pressure was 152/98 on two readings {command: open bracket} left arm, seated {command: close
  bracket}. There is no proteinuria. Fetal heart rate 140 per minute. {command: new paragraph} Probable gestational
  hypertension. Start labetalol 100 mg {correction: once | no, | twice} daily and continue aspirin 150 mg at night.
  Check platelets and liver function today, and see her again on Monday.
