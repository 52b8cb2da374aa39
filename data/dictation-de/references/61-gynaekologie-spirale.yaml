language: de
script: |
  Kontrolle sechs Wochen nach Einlage der Hormonspirale. Gelegentlich Schmierblutungen, keine Schmerzen.
  {command: neue Zeile}
  Sonographisch regelrechte Lage, {correction: rechts | nein, | links} eine einfache Ovarialzyste von 3 cm. Keine
  Therapie, Ultraschall in drei Monaten.
