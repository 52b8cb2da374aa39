language: en
script: |
  The young man in bed three came back from his appendectomy at 16:45. Temperature 37.6 °C, heart rate 88. The wounds
  are not bleeding. He vomited once and had ondansetron 4 mg intravenously. {delete: He has passed urine. | scratch
  that} He has not passed urine yet, so please scan his bladder in two hours. {command: new line} Allergies {command:
  colon} latex.
