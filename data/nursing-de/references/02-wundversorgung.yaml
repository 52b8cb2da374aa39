language: de
script: |
  Verbandwechsel am linken Unterschenkel. {#anfang}{command: neue Zeile} Die Wunde ist 4 cm lang und gerötet. Kein
  Eiter, kein Geruch. Mit Kochsalzlösung gespült, Schaumverband angelegt. {#vorher: Vorher Metamizol 500 mg gegeben.}
  {move #vorher #anfang: Das mit dem Metamizol bitte nach oben in die erste Zeile.}
facts:
  - words: Verbandwechsel
    kind: procedure
    side: left
    site: Unterschenkel
    severity: severe
  - words: Metamizol
    kind: drug
    dose: 500 mg
  - words: Wunde
    kind: finding
    value: 4 cm
  - words: gerötet
    kind: quality
    site: Wunde
  - words: Eiter
    kind: finding
    polarity: negated
  - words: Geruch
    kind: finding
    polarity: negated
  - words: Kochsalzlösung
    kind: drug
    severity: severe
  - words: gespült
    kind: procedure
  - words: Schaumverband
    kind: procedure
