language: en
script: |
  Ward round, day three. {#findings}{command: new line} The cellulitis of the right lower leg is receding, and there
  is no abscess. No fever overnight. CRP has fallen from 184 to 62 mg/l. {command: new line} Switch to oral
  clindamycin {correction: 300 mg | or rather | 450 mg} four times daily for seven more days. Hold lisinopril until
  the acute kidney injury has resolved. {#scan: Yesterday's ultrasound showed no deep vein thrombosis.} {move #scan
  #findings: Move the ultrasound result to the first line, please.}
