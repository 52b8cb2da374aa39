language: de
script: |
  Seit zwei Tagen Brennen beim Wasserlassen {command: Punkt} Kein Fieber {command: Komma} kein Flankenschmerz
  {command: Punkt} Im Urin Nitrit positiv {command: Punkt} {command: neue Zeile}
  Fosfomycin 3 g einmalig zur Nacht {command: Punkt} Kontrolle nur bei anhaltenden Beschwerden {command: Punkt}
