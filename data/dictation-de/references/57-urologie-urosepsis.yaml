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
