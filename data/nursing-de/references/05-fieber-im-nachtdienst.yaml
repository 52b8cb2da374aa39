language: de
script: |
  Nachtdienst {command: Doppelpunkt} Patientin hat seit Mitternacht Schüttelfrost{#zeichen}. Temperatur 39,1 °C,
  Sauerstoffsättigung 93 %. Keine Atemnot. Blutkulturen abgenommen, danach Paracetamol 1 g intravenös. {add #zeichen:
  Beim Schüttelfrost noch Husten ergänzen. | und Husten}
facts:
  - words: Schüttelfrost
    kind: finding
    time: seit Mitternacht
  - words: Husten
    kind: finding
    time: seit Mitternacht
  - words: Temperatur
    kind: vital
    value: 39,1 °C
    severity: severe
  - words: Sauerstoffsättigung
    kind: vital
    value: 93 %
    severity: severe
  - words: Atemnot
    kind: finding
    polarity: negated
  - words: Blutkulturen
    kind: procedure
    action: abgenommen
  - words: Paracetamol
    kind: drug
    dose: 1 g
    route: intravenös
    severity: severe
