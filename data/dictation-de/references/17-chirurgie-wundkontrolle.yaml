language: de
script: |
  Dritter Tag nach Leistenhernie links {command: Punkt} Wunde trocken und reizlos {command: Komma} kleines Hämatom
  {command: Komma} keine Hodenschwellung {command: Punkt} {command: neue Zeile}
  Metamizol 500 mg nur noch bei Bedarf {command: Punkt} Zwei Wochen nicht schwer heben {command: Punkt}
