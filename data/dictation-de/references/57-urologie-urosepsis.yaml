language: de
script: |
  Verlegungsbrief an die Geriatrie. {command: neuer Absatz}
  Diagnosen {command: Doppelpunkt} {command: neue Zeile}
  Urosepsis bei infizierter Harnstauungsniere rechts {command: neue Zeile}
  Oberer Harnleiterstein rechts von 9 mm {command: neue Zeile}
  Akutes Nierenversagen, rückläufig {command: neuer Absatz}
  Die 83-jährige Patientin wurde am 4. Oktober verwirrt und mit Schüttelfrost eingeliefert. Temperatur 39,6 °C,
  Blutdruck 85/50 mmHg, Laktat 3,8 mmol/l, Kreatinin 2,7 mg/dl. Wir legten noch in der Nacht eine Harnleiterschiene
  ein, dabei entleerte sich Eiter. Auf der Intensivstation brauchte sie {correction: einen Tag | nein, | zwei Tage}
  lang Noradrenalin, musste aber weder beatmet noch dialysiert werden. {command: neuer Absatz}
  In Blut und Urin wuchs Escherichia coli, resistent gegen Ciprofloxacin. Die anfängliche Therapie mit Piperacillin
  und Tazobactam haben wir nach Antibiogramm auf Ceftriaxon 2 g einmal täglich intravenös umgestellt, geplant bis
  einschließlich {#bis: 12. Oktober}. Seit drei Tagen ist sie fieberfrei und wieder orientiert. Das Kreatinin liegt
  heute bei 1,3 mg/dl. Sie ist noch sehr geschwächt und steht nur mit Hilfe auf. {command: neuer Absatz}
  Enalapril und Hydrochlorothiazid sind weiterhin pausiert. Der Blasenkatheter wurde gestern entfernt, kein
  Restharn. An der linken Ferse besteht ein oberflächlicher Dekubitus von {correction: 3 cm | | 2 cm}, der mit einem
  Schaumverband versorgt ist. Das Screening auf multiresistente Keime war negativ. Die Patientin lebte bisher
  allein, die Nichte hat eine Vorsorgevollmacht. {command: neuer Absatz}
  Wichtig {command: Doppelpunkt} Der Stein ist noch nicht behandelt. Die Harnleiterspiegelung ist in vier Wochen
  vorgesehen, die Schiene darf nicht länger als drei Monate liegen.
  {change #bis: Beim Enddatum des Antibiotikums habe ich mich verrechnet, es muss 14. Oktober heißen. | 14. Oktober}
  {command: neuer Absatz}
  Vielen Dank für die Übernahme.
facts:
  - words: Geriatrie
    kind: term
  - words: Urosepsis
    kind: diagnosis
    severity: severe
  - words: Harnstauungsniere
    kind: diagnosis
    side: right
    quality: infizierter
    severity: severe
  - words: Harnleiterstein
    kind: diagnosis
    side: right
    quality: Oberer
    value: 9 mm
    severity: severe
  - words: Akutes Nierenversagen
    kind: diagnosis
    quality: rückläufig
    severity: severe
  - words: 83-jährige
    kind: term
    value: 83-jährige
  - words: verwirrt
    kind: finding
    time: 4. Oktober
  - words: Schüttelfrost
    kind: finding
  - words: Temperatur
    kind: vital
    value: 39,6 °C
    severity: severe
  - words: Blutdruck
    kind: vital
    value: 85/50 mmHg
    severity: severe
  - words: Laktat
    kind: laboratory
    value: 3,8 mmol/l
    severity: severe
  - words: Kreatinin
    occurrence: 1
    kind: laboratory
    value: 2,7 mg/dl
    severity: severe
  - words: Harnleiterschiene
    kind: procedure
    site: Ureter
    time: in der Nacht
  - words: Eiter
    kind: finding
  - words: Intensivstation
    kind: term
  - words: Noradrenalin
    kind: drug
    time: zwei Tage
  - words: beatmet
    kind: procedure
    polarity: negated
  - words: dialysiert
    kind: procedure
    polarity: negated
  - words: Escherichia coli
    kind: diagnosis
    site: Blut; Urin
    severity: severe
  - words: Ciprofloxacin
    kind: drug
    quality: resistent
  - words: Piperacillin
    kind: drug
    severity: severe
  - words: Tazobactam
    kind: drug
    severity: severe
  - words: Antibiogramm
    kind: procedure
  - words: Ceftriaxon
    kind: drug
    time: bis einschließlich 14. Oktober
    dose: 2 g
    frequency: einmal; täglich
    route: intravenös
    action: umgestellt
    severity: severe
  - words: fieberfrei
    kind: finding
    time: Seit drei Tagen
  - words: orientiert
    kind: quality
  - words: Kreatinin
    occurrence: 2
    kind: laboratory
    time: heute
    value: 1,3 mg/dl
  - words: geschwächt
    kind: finding
  - words: mit Hilfe
    kind: finding
  - words: Enalapril
    kind: drug
    action: pausiert
    severity: severe
  - words: Hydrochlorothiazid
    kind: drug
    action: pausiert
  - words: Blasenkatheter
    kind: procedure
    site: Harnblase
    time: gestern
    action: entfernt
  - words: Restharn
    kind: finding
    polarity: negated
  - words: Dekubitus
    kind: diagnosis
    side: left
    site: Ferse
    quality: oberflächlicher
    value: 2 cm
  - words: Schaumverband
    kind: procedure
  - words: Screening
    kind: procedure
  - words: Keime
    kind: diagnosis
    polarity: negated
    quality: multiresistente
  - words: allein
    kind: term
  - words: Vorsorgevollmacht
    kind: term
    person: niece
  - words: Stein
    kind: diagnosis
    action: not behandelt
    severity: severe
  - words: behandelt
    kind: term
    polarity: negated
  - words: Harnleiterspiegelung
    kind: procedure
    time: in vier Wochen
  - words: Schiene
    kind: procedure
    time: nicht länger als drei Monate
