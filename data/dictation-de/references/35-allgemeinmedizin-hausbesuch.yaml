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
facts:
  - words: Hausbesuch
    kind: term
    time: Dienstagmittag
  - words: Pflegeheim
    kind: term
  - words: 91-jährige
    kind: term
    value: 91-jährige
  - words: Demenz
    kind: diagnosis
    quality: fortgeschrittener
  - words: isst
    kind: finding
    quality: kaum
    time: seit dem Wochenende
  - words: hustet
    kind: finding
    quality: beim Trinken
  - words: Sturz
    kind: finding
    polarity: negated
  - words: Erbrechen
    kind: finding
    polarity: negated
  - words: schläfrig
    kind: finding
  - words: öffnet
    kind: finding
    site: Augen
    quality: auf Ansprache
  - words: Temperatur
    kind: vital
    value: 38,3 °C
    severity: severe
  - words: Atemfrequenz
    kind: vital
    value: 24 pro Minute
    severity: severe
  - words: Sättigung
    kind: vital
    value: 91 %
    severity: severe
  - words: Blutdruck
    kind: vital
    value: 110/60 mmHg
    severity: severe
  - words: Rasselgeräusche
    kind: finding
    side: right
    quality: Feuchte; basal
  - words: Rötung
    kind: finding
    site: Steißbein
    quality: not wegdrückbare
  - words: intakt
    kind: quality
    site: Haut
  - words: Ödeme
    kind: finding
    polarity: negated
  - words: Aspirationspneumonie
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: bevollmächtigten Sohn
    kind: term
  - words: Patientenverfügung
    kind: term
  - words: Klinikeinweisung
    kind: procedure
    polarity: negated
  - words: Magensonde
    kind: procedure
    polarity: negated
  - words: Reanimation
    kind: procedure
    polarity: negated
  - words: Behandlungsversuch
    kind: procedure
    quality: gewünscht
  - words: Amoxicillin
    kind: drug
    time: für sieben Tage
    dose: 500 mg
    frequency: dreimal; täglich
    route: Saft
    severity: severe
  - words: Clavulansäure
    kind: drug
    severity: severe
  - words: Kochsalzlösung
    kind: drug
    time: über Nacht
    dose: 500 ml
    route: subkutan
    severity: severe
  - words: Atemnot
    kind: finding
    uncertain: true
  - words: Morphin
    kind: drug
    dose: 2,5 mg
    frequency: höchstens alle vier Stunden
    route: subkutan
    severity: severe
  - words: Furosemid
    kind: drug
    action: pausieren
    severity: severe
  - words: Simvastatin
    kind: drug
    action: absetzen
    severity: severe
  - words: Getränke andicken
    kind: procedure
  - words: umlagern
    kind: procedure
    frequency: alle drei Stunden
  - words: komme
    kind: term
    time: übermorgen
