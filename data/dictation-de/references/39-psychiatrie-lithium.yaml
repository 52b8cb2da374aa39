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
