language: de
script: |
  Gerinnungskontrolle bei mechanischer Aortenklappe. INR heute {correction: 3,4 | nein, | 4,3}, keine
  Blutungszeichen. {command: neue Zeile}
  Phenprocoumon heute pausieren, ab morgen 1,5 mg abends. Kein Vitamin K. Nächste Messung am Donnerstag um 8 Uhr.
facts:
  - words: Gerinnungskontrolle
    kind: procedure
  - words: mechanischer Aortenklappe
    kind: diagnosis
    severity: severe
  - words: INR
    kind: laboratory
    time: heute
    value: 4,3
    severity: severe
  - words: Blutungszeichen
    kind: finding
    polarity: negated
  - words: Phenprocoumon
    kind: drug
    time: heute; ab morgen
    dose: 1,5 mg
    frequency: abends
    action: pausieren
    severity: severe
  - words: Vitamin K
    kind: drug
    polarity: negated
  - words: Messung
    kind: procedure
    time: Donnerstag; 8 Uhr
