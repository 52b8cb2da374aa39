language: de
script: |
  Kontrolle sechs Wochen nach Einlage der Hormonspirale. Gelegentlich Schmierblutungen, keine Schmerzen.
  {command: neue Zeile}
  Sonographisch regelrechte Lage, {correction: rechts | nein, | links} eine einfache Ovarialzyste von 3 cm. Keine
  Therapie, Ultraschall in drei Monaten. Der Abstrich war unauffällig.
facts:
  - words: Hormonspirale
    kind: drug
    time: sechs Wochen
    action: Einlage
    severity: severe
  - words: Schmierblutungen
    kind: finding
    frequency: Gelegentlich
  - words: Schmerzen
    kind: finding
    polarity: negated
  - words: Sonographisch
    kind: procedure
  - words: Lage
    kind: finding
    quality: regelrechte
  - words: Ovarialzyste
    kind: diagnosis
    side: left
    quality: einfache
    value: 3 cm
    severity: severe
  - words: Therapie
    kind: procedure
    polarity: negated
  - words: Ultraschall
    kind: procedure
    time: in drei Monaten
  - words: Abstrich
    kind: procedure
    quality: unauffällig
