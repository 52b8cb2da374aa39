language: de
script: |
  Vierjähriger Junge {command: Komma} seit gestern Ohrenschmerzen rechts {command: Komma} Temperatur 38,6 °C
  {command: Punkt} Trommelfell gerötet {command: Komma} nicht perforiert {command: Punkt} {command: neue Zeile}
  Ibuprofen {correction: 200 | nein, | 150} mg bis dreimal täglich {command: Punkt} Vorerst kein Antibiotikum
  {command: Punkt}
