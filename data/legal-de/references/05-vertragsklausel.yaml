language: de
script: |
  § 7 Haftung und Laufzeit {command: neue Zeile} Der Auftragnehmer haftet unbeschränkt für Vorsatz und grobe
  Fahrlässigkeit. Im Übrigen ist die Haftung auf 50.000 Euro je Schadensfall begrenzt {command: Semikolon} dies gilt
  nicht bei Verletzung von Leben, Körper oder Gesundheit. {command: neuer Absatz} Der Vertrag kann mit einer Frist von
  {correction: sechs Wochen | oder besser | drei Monaten} zum Jahresende gekündigt werden. Die Kündigung bedarf der
  Schriftform {command: Punkt}
