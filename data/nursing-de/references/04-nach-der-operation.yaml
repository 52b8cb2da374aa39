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
  - words: Schmerzen
    kind: finding
    value: 6 von 10
  - words: Oxycodon
    kind: drug
    time: 14 Uhr
    dose: 10 mg
  - words: Übelkeit
    kind: finding
    polarity: negated
  - words: Drainage
    kind: procedure
    value: 150 ml
  - words: Enoxaparin
    kind: drug
    dose: 40 mg
    frequency: am Abend
    route: subkutan
    severity: severe
