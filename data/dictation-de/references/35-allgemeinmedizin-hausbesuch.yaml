language: de
script: |
  Hausbesuch im Pflegeheim am Dienstagmittag. {command: neuer Absatz}
  Die 91-jährige Bewohnerin mit fortgeschrittener Demenz isst seit dem Wochenende kaum noch und hustet beim Trinken.
  Kein Sturz, kein Erbrechen. {command: neue Zeile}
  Sie ist schläfrig, öffnet aber auf Ansprache die Augen. Temperatur 38,3 °C, Atemfrequenz 24 pro Minute, Sättigung
  91 %, Blutdruck 110/60 mmHg. Feuchte Rasselgeräusche {correction: links | nein, | rechts} basal. Über dem
  Steißbein eine nicht wegdrückbare Rötung, die Haut ist intakt. Keine Ödeme. {command: neuer Absatz}
  Vermutlich Aspirationspneumonie. Ich habe mit dem bevollmächtigten Sohn telefoniert. Entsprechend der
  Patientenverfügung keine Klinikeinweisung, keine Magensonde und keine Reanimation. Ein Behandlungsversuch im Heim
  ist gewünscht. {command: neuer Absatz}
  Anordnung {command: Doppelpunkt} {command: neue Zeile}
  Amoxicillin mit Clavulansäure als Saft, 500 mg dreimal täglich für sieben Tage {command: neue Zeile}
  Kochsalzlösung 500 ml subkutan über Nacht {command: neue Zeile}
  Bei Atemnot Morphin {correction: 5 mg | nein, sie wiegt ja nur 45 Kilo, | 2,5 mg} subkutan, höchstens alle vier
  Stunden {command: neue Zeile}
  Furosemid pausieren, Simvastatin absetzen {command: neuer Absatz}
  Getränke andicken und alle drei Stunden umlagern. Ich komme übermorgen wieder.
