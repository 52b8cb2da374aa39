language: de
script: |
  Vierjähriger Junge {command: Komma} seit gestern Ohrenschmerzen rechts {command: Komma} Temperatur 38,6 °C
  {command: Punkt} Trommelfell gerötet {command: Komma} nicht perforiert {command: Punkt} {command: neue Zeile}
  Ibuprofen {correction: 200 | nein, | 150} mg bis dreimal täglich {command: Punkt} Vorerst kein Antibiotikum
  {command: Punkt}
facts:
  - words: Vierjähriger
    kind: term
    value: Vierjähriger
  - words: Ohrenschmerzen
    kind: finding
    side: right
    site: Ohr
    time: seit gestern
  - words: Temperatur
    kind: vital
    value: 38,6 °C
    severity: severe
  - words: gerötet
    kind: quality
    site: Trommelfell
  - words: perforiert
    kind: diagnosis
    polarity: negated
    site: Trommelfell
  - words: Ibuprofen
    kind: drug
    dose: 150 mg
    frequency: dreimal; täglich
  - words: Antibiotikum
    kind: drug
    polarity: negated
