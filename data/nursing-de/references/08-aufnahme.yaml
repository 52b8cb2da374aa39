language: de
script: |
  Aufnahme nach Schlaganfall mit Lähmung des rechten Arms. Keine Schluckstörung, kein Dekubitus. Allergie gegen
  Penicillin. {command: Spiegelstrich} Clopidogrel 75 mg morgens. {command: Spiegelstrich} Lagerung alle {correction:
  vier | nein, | zwei} Stunden. {command: Spiegelstrich} Blutdruck dreimal täglich messen.
