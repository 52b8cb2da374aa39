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
facts:
  - words: 9. Januar 2026
    kind: term
    time: 9. Januar 2026
  - words: Appendizitis
    kind: diagnosis
    quality: Akute; phlegmonöse
  - words: Laparoskopische
    kind: procedure
  - words: Appendektomie
    kind: procedure
    severity: severe
  - words: 23-jährige
    kind: term
    value: 23-jährige
  - words: Schmerzen
    kind: finding
    side: right
    site: Unterbauch
    quality: wandernde
    time: seit dem Vorabend
  - words: Loslassschmerz
    kind: finding
  - words: CRP
    kind: laboratory
    value: 68 mg/l
  - words: Schwangerschaftstest
    kind: laboratory
    quality: negativ
    severity: severe
  - words: Rückenlage
    kind: procedure
  - words: Intubationsnarkose
    kind: procedure
  - words: Cefuroxim
    kind: drug
    dose: 1,5 g
    frequency: einmalige
    route: intravenös
  - words: Metronidazol
    kind: drug
    dose: 500 mg
    frequency: einmalige
    route: intravenös
    severity: severe
  - words: Hautschnitt
    kind: procedure
    site: unterhalb des Nabels
  - words: Optiktrokars
    kind: term
  - words: Pneumoperitoneums
    kind: procedure
    site: Peritoneum
    value: 12 mmHg
  - words: Arbeitstrokare
    kind: term
    side: left
    site: Unterbauch; Symphyse
    value: zwei
  - words: Appendix
    kind: anatomy
    site: hinter dem Zökum
  - words: verdickt
    kind: quality
    site: Appendix
  - words: fibrinbelegt
    kind: quality
    site: Appendix
  - words: perforiert
    kind: diagnosis
    polarity: negated
  - words: Flüssigkeit
    kind: finding
    site: Douglas-Raum
    quality: wenig; trübe
  - words: Abstrich
    kind: procedure
  - words: unauffällig
    kind: quality
    side: both
    site: Ovarien
  - words: Meckel-Divertikel
    kind: diagnosis
    polarity: negated
  - words: Durchtrennen
    kind: procedure
    site: Mesoappendix
    quality: bipolaren Zange
  - words: Absetzen
    kind: procedure
    site: Basis
    quality: reizlosen; Klammernahtgerät
  - words: Bergen
    kind: procedure
    quality: Beutel
  - words: Spülung
    kind: procedure
  - words: Kochsalzlösung
    kind: drug
    dose: 500 ml
    severity: severe
  - words: Drainage
    kind: procedure
    polarity: negated
  - words: Bluttrockenheit
    kind: finding
  - words: Fasziennaht
    kind: procedure
    site: Faszie
  - words: Hautnaht
    kind: procedure
    site: Haut
    quality: resorbierbare
  - words: Pflaster
    kind: procedure
  - words: Kost
    kind: procedure
    quality: leichte
    time: ab dem Abend
  - words: Trinken
    kind: procedure
    time: sofort
  - words: Ibuprofen
    kind: drug
    dose: 400 mg
    frequency: dreimal; täglich
    severity: severe
  - words: Antibiose
    kind: drug
    polarity: negated
  - words: Entlassung
    kind: procedure
    time: übermorgen
    uncertain: true
