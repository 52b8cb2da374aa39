language: de
script: |
  Dritter Tag nach Leistenhernie links {command: Punkt} Wunde trocken und reizlos {command: Komma} kleines Hämatom
  {command: Komma} keine Hodenschwellung {command: Punkt} {command: neue Zeile}
  Metamizol 500 mg nur noch bei Bedarf {command: Punkt} Zwei Wochen nicht schwer heben {command: Punkt}
  Den Fadenzug übernimmt der Hausarzt in zehn Tagen {command: Punkt}
facts:
  - words: Leistenhernie
    kind: diagnosis
    side: left
    site: Leiste
    time: Dritter Tag
  - words: Wunde
    kind: finding
    quality: trocken; reizlos
  - words: Hämatom
    kind: finding
    quality: kleines
  - words: Hodenschwellung
    kind: finding
    polarity: negated
    site: Hoden
  - words: Metamizol
    kind: drug
    dose: 500 mg
    frequency: bei Bedarf
  - words: schwer heben
    kind: term
    polarity: negated
    time: Zwei Wochen
  - words: Fadenzug
    kind: procedure
    time: in zehn Tagen
