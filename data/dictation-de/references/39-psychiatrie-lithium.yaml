language: de
script: |
  Ambulanter Verlauf bei bipolarer Störung {command: Punkt} {command: neuer Absatz}
  Der Patient berichtet {command: Komma} es gehe ihm so gut wie lange nicht {command: Punkt} Er schläft sieben
  Stunden und arbeitet wieder halbtags {command: Punkt} Kein Rededrang {command: Komma} keine Größenideen
  {command: Komma} keine Suizidgedanken {command: Punkt} Die Ehefrau bestätigt das {command: Punkt}
  {command: neue Zeile}
  Feiner Tremor beider Hände {command: Komma} kein Durchfall {command: Komma} keine Gangunsicherheit
  {command: Punkt} Lithiumspiegel {correction: 0,9 | nein, | 0,7} mmol/l {command: Klammer auf} zwölf Stunden nach
  Einnahme {command: Klammer zu} {command: Punkt} Nierenwerte und Kalzium normal {command: Punkt}
  {command: neuer Absatz}
  Lithiumcarbonat 450 mg morgens und abends unverändert {command: Punkt} Quetiapin wird auf 50 mg zur Nacht
  reduziert {command: Punkt} Nächster Termin in sechs Wochen {command: Punkt}
facts:
  - words: bipolarer Störung
    kind: diagnosis
    severity: severe
  - words: gut
    kind: quality
  - words: schläft
    kind: finding
    value: sieben Stunden
  - words: arbeitet
    kind: term
    quality: halbtags
  - words: Rededrang
    kind: finding
    polarity: negated
  - words: Größenideen
    kind: finding
    polarity: negated
  - words: Suizidgedanken
    kind: finding
    polarity: negated
  - words: Tremor
    kind: finding
    side: both
    site: Hände
    quality: Feiner
  - words: Durchfall
    kind: finding
    polarity: negated
  - words: Gangunsicherheit
    kind: finding
    polarity: negated
  - words: Lithiumspiegel
    kind: laboratory
    time: zwölf Stunden
    value: 0,7 mmol/l
  - words: Nierenwerte
    kind: laboratory
    quality: normal
  - words: Kalzium
    kind: laboratory
    quality: normal
  - words: Lithiumcarbonat
    kind: drug
    dose: 450 mg
    frequency: morgens; abends
    action: unverändert
  - words: Quetiapin
    kind: drug
    dose: 50 mg
    frequency: zur Nacht
    action: reduziert
  - words: Termin
    kind: procedure
    time: in sechs Wochen
