language: de
script: |
  Patient vor dem Mittagessen kaltschweißig und zittrig, aber nicht verwirrt. Blutzucker 54 mg/dl. Nach 20 g
  Traubenzucker Anstieg auf 112 mg/dl. {command: neuer Absatz} Insulin glargin heute Abend nur {#dosis: 14 Einheiten}.
  {change #dosis: Beim Insulin bitte 12 Einheiten eintragen. | 12 Einheiten}
facts:
  - words: kaltschweißig
    kind: finding
    time: vor dem Mittagessen
    severity: relevant
  - words: zittrig
    kind: finding
    time: vor dem Mittagessen
    severity: relevant
  - words: verwirrt
    kind: finding
    polarity: negated
    severity: severe
  - words: Blutzucker
    kind: laboratory
    value: 54 mg/dl
    severity: severe
  - words: Traubenzucker
    kind: drug
    dose: 20 g
    severity: severe
  - words: Anstieg
    kind: laboratory
    value: 112 mg/dl
    severity: severe
  - words: Insulin glargin
    kind: drug
    time: heute Abend
    dose: 12 Einheiten
    severity: severe
