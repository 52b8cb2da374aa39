language: de
script: |
  Erster Tag nach Knieprothese rechts. Schmerzen 6 von 10, daher um 14 Uhr Oxycodon {correction: 5 mg |
  Entschuldigung, | 10 mg} gegeben. Keine Übelkeit. Die Drainage hat 150 ml gefördert. {command: neue Zeile}
  Enoxaparin 40 mg subkutan am Abend {command: Punkt}
