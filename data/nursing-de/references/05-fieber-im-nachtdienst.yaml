language: de
script: |
  Nachtdienst {command: Doppelpunkt} Patientin hat seit Mitternacht Schüttelfrost{#zeichen}. Temperatur 39,1 °C,
  Sauerstoffsättigung 93 %. Keine Atemnot. Blutkulturen abgenommen, danach Paracetamol 1 g intravenös. {add #zeichen:
  Beim Schüttelfrost noch Husten ergänzen. | und Husten}
