language: en
script: |
  The man in bed eleven is on day two of alcohol withdrawal. He has a tremor of both hands and is anxious, but has had
  no seizures and no hallucinations. Pulse 108. I gave diazepam 10 mg by mouth at {correction: 10:15 | make that |
  11:15}. He refused his thiamine. {command: new line} Please reassess him in one hour.
facts:
  - words: alcohol withdrawal
    kind: diagnosis
    time: day two
  - words: tremor
    kind: finding
    side: both
    site: hands
  - words: anxious
    kind: finding
  - words: seizures
    kind: finding
    polarity: negated
  - words: hallucinations
    kind: finding
    polarity: negated
  - words: Pulse
    kind: vital
    value: '108'
    severity: severe
  - words: diazepam
    kind: drug
    time: 11:15
    dose: 10 mg
    route: by mouth
  - words: thiamine
    kind: drug
    action: refused
  - words: reassess
    kind: procedure
    time: in one hour
