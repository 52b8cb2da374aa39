language: en
script: |
  The man in bed eleven is on day two of alcohol withdrawal. He has a tremor of both hands and is anxious, but has had
  no seizures and no hallucinations. Pulse 108. I gave diazepam 10 mg by mouth at {correction: 10:15 | make that |
  11:15}. He refused his thiamine. {command: new line} Please reassess him in one hour.
