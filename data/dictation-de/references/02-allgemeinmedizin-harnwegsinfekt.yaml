language: de
script: |
  Seit zwei Tagen Brennen beim Wasserlassen {command: Punkt} Kein Fieber {command: Komma} kein Flankenschmerz
  {command: Punkt} Im Urin Nitrit positiv {command: Punkt} {command: neue Zeile}
  Fosfomycin 3 g einmalig zur Nacht {command: Punkt} Kontrolle nur bei anhaltenden Beschwerden {command: Punkt}
  Die Patientin hat keine bekannten Allergien {command: Punkt}
facts:
  - words: Brennen
    kind: finding
    quality: Wasserlassen
    time: Seit zwei Tagen
  - words: Fieber
    kind: finding
    polarity: negated
  - words: Flankenschmerz
    kind: finding
    polarity: negated
    site: Flanke
  - words: Nitrit
    kind: laboratory
    site: Urin
    quality: positiv
  - words: Fosfomycin
    kind: drug
    dose: 3 g
    frequency: einmalig; zur Nacht
  - words: Kontrolle
    kind: procedure
  - words: Beschwerden
    kind: finding
    quality: anhaltenden
    uncertain: true
  - words: Allergien
    kind: diagnosis
    polarity: negated
