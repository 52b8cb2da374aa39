language: de
script: |
  Operationsbericht vom 9. Januar 2026. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Akute phlegmonöse Appendizitis. {command: neue Zeile}
  Eingriff {command: Doppelpunkt} Laparoskopische Appendektomie. {command: neuer Absatz}
  Die 23-jährige Patientin hat seit dem Vorabend in den rechten Unterbauch wandernde Schmerzen mit Loslassschmerz.
  Das CRP liegt bei 68 mg/l, der Schwangerschaftstest ist negativ. {command: neuer Absatz}
  Rückenlage, Intubationsnarkose, einmalige Gabe von Cefuroxim 1,5 g und Metronidazol 500 mg intravenös. Hautschnitt
  unterhalb des Nabels, offenes Einbringen des Optiktrokars und Anlage des Pneumoperitoneums mit 12 mmHg. Unter
  Sicht werden zwei Arbeitstrokare im {correction: rechten | Quatsch, im | linken} Unterbauch und über der Symphyse
  gesetzt. Die Appendix liegt hinter dem Zökum, ist verdickt und fibrinbelegt, aber nicht perforiert. Im
  Douglas-Raum steht wenig trübe Flüssigkeit, hiervon wird ein Abstrich genommen. Beide Ovarien sind unauffällig,
  ein Meckel-Divertikel findet sich nicht. Durchtrennen der Mesoappendix mit der bipolaren Zange, Absetzen an der
  reizlosen Basis mit dem Klammernahtgerät und Bergen im Beutel. Spülung mit 500 ml Kochsalzlösung. Es besteht
  Bluttrockenheit, auf eine Drainage wird verzichtet. Fasziennaht, resorbierbare Hautnaht, Pflaster.
  {command: neuer Absatz}
  Prozedere {command: Doppelpunkt} Trinken sofort, leichte Kost ab dem Abend. Ibuprofen {correction: 600 mg | nein,
  lieber | 400 mg} dreimal täglich. Keine weitere Antibiose. Entlassung voraussichtlich übermorgen.
