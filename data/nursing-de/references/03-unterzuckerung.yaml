language: de
script: |
  Patient vor dem Mittagessen kaltschweißig und zittrig, aber nicht verwirrt. Blutzucker 54 mg/dl. Nach 20 g
  Traubenzucker Anstieg auf 112 mg/dl. {command: neuer Absatz} Insulin glargin heute Abend nur {#dosis: 14 Einheiten}.
  {change #dosis: Beim Insulin bitte 12 Einheiten eintragen. | 12 Einheiten}
