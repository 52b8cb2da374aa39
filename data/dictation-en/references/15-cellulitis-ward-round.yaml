language: en
script: |
  Ward round, day three. {#findings}{command: new line} The cellulitis of the right lower leg is receding, and there
  is no abscess. No fever overnight. CRP has fallen from 184 to 62 mg/l. {command: new line} Switch to oral
  clindamycin {correction: 300 mg | or rather | 450 mg} four times daily for seven more days. Hold lisinopril until
  the acute kidney injury has resolved. {#scan: Yesterday's ultrasound showed no deep vein thrombosis.} {move #scan
  #findings: Move the ultrasound result to the first line, please.}
facts:
  - words: ultrasound
    kind: procedure
    time: Yesterday's
  - words: deep vein thrombosis
    kind: diagnosis
    polarity: negated
  - words: cellulitis
    kind: diagnosis
    side: right
    site: lower leg
    quality: receding
  - words: abscess
    kind: diagnosis
    polarity: negated
  - words: fever
    kind: finding
    polarity: negated
    time: overnight
  - words: CRP
    kind: laboratory
    quality: fallen
    value: 184 to 62 mg/l
    severity: severe
  - words: clindamycin
    kind: drug
    time: for seven more days
    dose: 450 mg
    frequency: four times; daily
    route: oral
    action: Switch
    severity: severe
  - words: lisinopril
    kind: drug
    action: Hold
  - words: acute kidney injury
    kind: diagnosis
  - words: Ward round
    kind: term
    time: day three
