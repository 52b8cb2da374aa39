language: de
script: |
  Transurethrale Resektion der Prostata. {command: neuer Absatz}
  Indikation {command: Doppelpunkt} 74-jähriger Patient mit gutartiger Prostatavergrößerung von 65 ml und
  zweimaligem Harnverhalt trotz Tamsulosin. Der Katheterauslassversuch ist gescheitert. Das PSA beträgt 2,9 ng/ml,
  die Urinkultur ist steril. {command: neuer Absatz}
  Spinalanästhesie, Steinschnittlage, Ceftriaxon 2 g intravenös. Eingehen mit dem Resektoskop unter Sicht. Die
  Harnröhre zeigt keine Striktur. Beide Seitenlappen berühren sich, der Mittellappen ragt in die Blase. Balkenblase
  mit kleinen Pseudodivertikeln, kein Tumor, keine Steine. Die Ostien liegen an typischer Stelle. Aus beiden
  entleert sich klarer Urin. {command: neue Zeile}
  Bipolare Resektion zunächst des Mittellappens, dann des {correction: rechten | nein, zuerst des | linken}
  Seitenlappens und schließlich der Gegenseite bis auf die Kapsel. Der Samenhügel wird dargestellt, an diesem Punkt
  endet die Resektion. Der Schließmuskel bleibt unversehrt. Keine Kapselperforation. Ausspülen der Späne,
  sorgfältige Koagulation. Das Resektat wiegt 38 g und geht zur Histologie. Einlage eines Spülkatheters, Blockung
  mit {correction: 30 | Korrektur, | 50} ml. Die Spülung läuft hellrosa. {command: neuer Absatz}
  Anordnungen {command: Doppelpunkt}
  {command: Spiegelstrich} Dauerspülung bis morgen früh
  {command: Spiegelstrich} Blutbild und Natrium um 18 Uhr
  {command: Spiegelstrich} Bei Blasenkrämpfen Trospium 15 mg oral
  {command: Spiegelstrich} Katheterzug am zweiten Tag, danach Restharnkontrolle
