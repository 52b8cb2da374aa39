language: de
script: |
  Verbandwechsel am linken Unterschenkel. {#anfang}{command: neue Zeile} Die Wunde ist 4 cm lang und gerötet. Kein
  Eiter, kein Geruch. Mit Kochsalzlösung gespült, Schaumverband angelegt. {#vorher: Vorher Metamizol 500 mg gegeben.}
  {move #vorher #anfang: Das mit dem Metamizol bitte nach oben in die erste Zeile.}
