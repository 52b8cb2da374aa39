language: de
script: |
  Patient vor dem Mittagessen kaltschweißig und zittrig, aber nicht verwirrt. Blutzucker 54 mg/dl. Nach 20 g
  Traubenzucker Anstieg auf 112 mg/dl. {command: neuer Absatz} Insulin glargin heute Abend nur {#dosis: 14 Einheiten}.
  {change #dosis: Beim Insulin bitte 12 Einheiten eintragen. | 12 Einheiten}
facts:
  - words: kaltschweißig
    kind: finding
    time: vor dem Mittagessen
  - words: zittrig
    kind: finding
    time: vor dem Mittagessen
  - words: verwirrt
    kind: finding
    polarity: negated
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
  - words: Insulin glargin
    kind: drug
    time: heute Abend
    dose: 12 Einheiten
