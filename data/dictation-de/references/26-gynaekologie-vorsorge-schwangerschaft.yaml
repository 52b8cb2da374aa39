language: de
script: |
  Mutterschaftsvorsorge in der 29. Woche, zweite Schwangerschaft. {command: neuer Absatz}
  Die Patientin spürt regelmäßig Kindsbewegungen. Keine Wehen, keine Blutung, kein Flüssigkeitsabgang. Sie klagt
  über Sodbrennen und Müdigkeit. Kopfschmerzen und Augenflimmern werden verneint. {command: neue Zeile}
  Blutdruck 124/78 mmHg, Gewicht 76 kg, leichte Knöchelödeme beidseits. Varizen am rechten Unterschenkel ohne
  Rötung, Kompressionsstrümpfe sind verordnet. Im Urin kein Eiweiß. Hämoglobin 10,2 g/dl. {command: neue Zeile}
  Im Ultraschall zeitgerecht entwickeltes Kind in {correction: Schädellage | äh, nein, | Beckenendlage},
  Schätzgewicht 1300 g. Die Plazenta sitzt an der Hinterwand, die Fruchtwassermenge ist normal. Zervixlänge 36 mm.
  {command: neuer Absatz}
  Im Zuckerbelastungstest lag der Nüchternwert bei 97 mg/dl, damit besteht ein Gestationsdiabetes. Ihre Mutter hat
  einen insulinpflichtigen Diabetes. Überweisung in die Schwerpunktpraxis, bis dahin viermal täglich Blutzucker
  messen. Insulin ist vorerst nicht nötig. Eisensulfat 100 mg morgens nüchtern, Jodid 150 µg weiter wie bisher. Die
  Impfung gegen Keuchhusten wurde heute in den linken Oberarm gegeben. Nächster Termin in {correction: vier | nein,
  besser in | zwei} Wochen.
