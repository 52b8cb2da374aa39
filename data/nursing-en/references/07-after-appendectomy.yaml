language: en
script: |
  The young man in bed three came back from his appendectomy at 16:45. Temperature 37.6 °C, heart rate 88. The wounds
  are not bleeding. He vomited once and had ondansetron 4 mg intravenously. {delete: He has passed urine. | scratch
  that} He has not passed urine yet, so please scan his bladder in two hours. {command: new line} Allergies {command:
  colon} latex.
facts:
  - words: appendectomy
    kind: procedure
    time: 16:45
  - words: Temperature
    kind: vital
    value: 37.6 °C
    severity: severe
  - words: heart rate
    kind: vital
    value: '88'
    severity: severe
  - words: bleeding
    kind: finding
    polarity: negated
    site: wounds
  - words: vomited
    kind: finding
    time: once
  - words: ondansetron
    kind: drug
    dose: 4 mg
    route: intravenously
    severity: severe
  - words: passed urine
    kind: finding
    polarity: negated
  - words: scan
    kind: procedure
    site: bladder
    time: in two hours
  - words: latex
    kind: allergy
    severity: severe
