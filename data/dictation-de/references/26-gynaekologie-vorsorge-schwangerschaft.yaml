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
facts:
  - words: Mutterschaftsvorsorge
    kind: procedure
    time: in 29. Woche
  - words: Schwangerschaft
    kind: finding
    value: zweite
    severity: severe
  - words: Kindsbewegungen
    kind: finding
    quality: regelmäßig
  - words: Wehen
    kind: finding
    polarity: negated
  - words: Blutung
    kind: finding
    polarity: negated
  - words: Flüssigkeitsabgang
    kind: finding
    polarity: negated
  - words: Sodbrennen
    kind: finding
  - words: Müdigkeit
    kind: finding
  - words: Kopfschmerzen
    kind: finding
    polarity: negated
    site: Kopf
  - words: Augenflimmern
    kind: finding
    polarity: negated
  - words: Blutdruck
    kind: vital
    value: 124/78 mmHg
    severity: severe
  - words: Gewicht
    kind: vital
    value: 76 kg
    severity: severe
  - words: Knöchelödeme
    kind: finding
    side: both
    site: Knöchel
    quality: leichte
  - words: Varizen
    kind: diagnosis
    side: right
    site: Unterschenkel
  - words: Rötung
    kind: finding
    polarity: negated
  - words: Kompressionsstrümpfe
    kind: procedure
  - words: Eiweiß
    kind: laboratory
    polarity: negated
    site: Urin
  - words: Hämoglobin
    kind: laboratory
    value: 10,2 g/dl
    severity: severe
  - words: Ultraschall
    kind: procedure
  - words: zeitgerecht entwickeltes
    kind: quality
    site: Kind
  - words: Beckenendlage
    kind: finding
    severity: severe
  - words: Schätzgewicht
    kind: vital
    value: 1300 g
    severity: severe
  - words: Plazenta
    kind: anatomy
    site: Hinterwand
  - words: Fruchtwassermenge
    kind: finding
    quality: normal
  - words: Zervixlänge
    kind: finding
    value: 36 mm
    severity: severe
  - words: Zuckerbelastungstest
    kind: procedure
  - words: Nüchternwert
    kind: laboratory
    value: 97 mg/dl
    severity: severe
  - words: Gestationsdiabetes
    kind: diagnosis
  - words: Diabetes
    kind: diagnosis
    person: mother
    quality: insulinpflichtigen
  - words: Blutzucker
    kind: laboratory
    frequency: viermal; täglich
  - words: Überweisung
    kind: procedure
    quality: Schwerpunktpraxis
  - words: Insulin
    kind: drug
    polarity: negated
    time: vorerst
  - words: Eisensulfat
    kind: drug
    quality: nüchtern
    dose: 100 mg
    frequency: morgens
    severity: severe
  - words: Jodid
    kind: drug
    dose: 150 µg
    action: weiter
    severity: severe
  - words: Impfung
    kind: procedure
    side: left
    quality: Keuchhusten
    site: Oberarm
    time: heute
  - words: Termin
    kind: procedure
    time: in zwei Wochen
