language: de
script: |
  Erster Tag nach Knieprothese rechts. Schmerzen 6 von 10, daher um 14 Uhr Oxycodon {correction: 5 mg |
  Entschuldigung, | 10 mg} gegeben. Keine Übelkeit. Die Drainage hat 150 ml gefördert. {command: neue Zeile}
  Enoxaparin 40 mg subkutan am Abend {command: Punkt}
facts:
  - words: Knieprothese
    kind: procedure
    side: right
    site: Knie
    time: Erster Tag
    severity: severe
  - words: Schmerzen
    kind: finding
    value: 6 von 10
    severity: relevant
  - words: Oxycodon
    kind: drug
    time: 14 Uhr
    dose: 10 mg
    severity: severe
  - words: Übelkeit
    kind: finding
    polarity: negated
    severity: relevant
  - words: Drainage
    kind: procedure
    value: 150 ml
    severity: relevant
  - words: Enoxaparin
    kind: drug
    dose: 40 mg
    frequency: am Abend
    route: subkutan
    severity: severe
