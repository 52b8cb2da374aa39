language: de
script: |
  Sekundäre Sectio bei Geburtsstillstand und pathologischem CTG. {command: neuer Absatz}
  Die 31-jährige Erstgebärende befindet sich in der 41. Schwangerschaftswoche. Der Muttermund ist trotz Oxytocin
  seit vier Stunden unverändert 7 cm weit, zuletzt treten wiederholt späte Dezelerationen auf. Wegen einer
  Latexallergie wird latexfrei gearbeitet. {command: neuer Absatz}
  Aufspritzen des Periduralkatheters, Linksseitenlage, Cefazolin 2 g intravenös vor dem Hautschnitt. Querschnitt
  oberhalb der Symphyse, Eröffnen der Faszie und stumpfes Erweitern. Quere Uterotomie im unteren Segment. Das
  Fruchtwasser ist grünlich. Um {correction: 14 Uhr | nein, um | 15 Uhr} wird ein lebensfrisches Mädchen aus
  hinterer Hinterhauptslage entwickelt, die Nabelschnur liegt einmal um den Hals. Das Kind schreit sofort und wiegt
  3620 g. Es wird nach dem Abnabeln der Kinderärztin übergeben und braucht keinen Sauerstoff. Die Plazenta löst sich
  vollständig. Der Uterus bleibt zunächst weich und kontrahiert sich nach Carbetocin 100 µg intravenös gut.
  Fortlaufende Naht der Uterotomie, kein Weiterreißen. Beide Adnexe sind unauffällig. Tücher und Instrumente sind
  vollzählig. Schichtweiser Verschluss. Blutverlust etwa 600 ml, Urin klar. {command: neuer Absatz}
  Zwei Stunden Überwachung im Kreißsaal{#nach}. Blasenkatheter nach acht Stunden entfernen. Die Mutter ist
  Rhesus-negativ, deshalb die Blutgruppe des Kindes aus dem Nabelschnurblut bestimmen. {command: neue Zeile}
  Dalteparin 5000 Einheiten abends subkutan.
  {add #nach: Bei der Überwachung im Kreißsaal schreiben Sie noch dazu: mit Kontrolle von Fundusstand und Blutung. |
  mit Kontrolle von Fundusstand und Blutung}
facts:
  - words: Sectio
    kind: procedure
    quality: Sekundäre
    severity: severe
  - words: Geburtsstillstand
    kind: diagnosis
    severity: severe
  - words: CTG
    kind: procedure
    quality: pathologischem
    severity: severe
  - words: 31-jährige
    kind: term
    value: 31-jährige
  - words: Erstgebärende
    kind: term
  - words: Schwangerschaftswoche
    kind: finding
    value: '41'
    severity: severe
  - words: Muttermund
    kind: finding
    value: 7 cm
    quality: unverändert
    time: seit vier Stunden
  - words: Oxytocin
    kind: drug
  - words: Dezelerationen
    kind: finding
    quality: späte
  - words: latexfrei
    kind: term
  - words: Latexallergie
    kind: allergy
  - words: Periduralkatheters
    kind: procedure
    action: Aufspritzen
  - words: Linksseitenlage
    kind: procedure
  - words: Cefazolin
    kind: drug
    dose: 2 g
    route: intravenös
    time: vor dem Hautschnitt
  - words: Querschnitt
    kind: procedure
    site: oberhalb der Symphyse
  - words: Eröffnen
    kind: procedure
    site: Faszie
  - words: Erweitern
    kind: procedure
    quality: stumpfes
  - words: Uterotomie
    occurrence: 1
    kind: procedure
    quality: Quere
    site: unteren Segment
  - words: grünlich
    kind: quality
    site: Fruchtwasser
  - words: Mädchen
    kind: finding
    quality: lebensfrisches
    time: 15 Uhr
  - words: Hinterhauptslage
    kind: finding
    quality: hinterer
  - words: Nabelschnur
    kind: finding
    site: Hals
    value: einmal
  - words: schreit
    kind: finding
    time: sofort
  - words: wiegt
    kind: vital
    value: 3620 g
  - words: Abnabeln
    kind: procedure
  - words: Kinderärztin
    kind: term
    action: übergeben
  - words: Sauerstoff
    kind: drug
    polarity: negated
  - words: vollständig
    kind: quality
    site: Plazenta
  - words: weich
    kind: quality
    site: Uterus
  - words: kontrahiert
    kind: quality
    site: Uterus
    quality: gut
  - words: Carbetocin
    kind: drug
    dose: 100 µg
    route: intravenös
  - words: Naht
    kind: procedure
    quality: Fortlaufende
  - words: Weiterreißen
    kind: finding
    polarity: negated
  - words: unauffällig
    kind: quality
    side: both
    site: Adnexe
  - words: vollzählig
    kind: quality
    site: Tücher; Instrumente
  - words: Verschluss
    kind: procedure
    quality: Schichtweiser
  - words: Blutverlust
    kind: finding
    value: 600 ml
    severity: severe
  - words: klar
    kind: quality
    site: Urin
  - words: Überwachung
    kind: procedure
    time: Zwei Stunden
  - words: Fundusstand
    kind: finding
  - words: Blutung
    kind: finding
    uncertain: true
  - words: Blasenkatheter
    kind: procedure
    site: Harnblase
    time: nach acht Stunden
    action: entfernen
  - words: Rhesus
    kind: laboratory
    quality: negativ
    severity: severe
  - words: Blutgruppe
    kind: laboratory
    quality: Kindes
    site: Nabelschnurblut
  - words: Dalteparin
    kind: drug
    dose: 5000 Einheiten
    frequency: abends
    route: subkutan
    severity: severe
