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
    severity: relevant
  - words: Erstgebärende
    kind: term
    severity: relevant
  - words: Schwangerschaftswoche
    kind: finding
    value: '41'
    severity: severe
  - words: Muttermund
    kind: finding
    value: 7 cm
    quality: unverändert
    time: seit vier Stunden
    severity: relevant
  - words: Oxytocin
    kind: drug
    severity: severe
  - words: Dezelerationen
    kind: finding
    quality: späte
    severity: severe
  - words: latexfrei
    kind: term
    severity: severe
  - words: Latexallergie
    kind: allergy
    severity: severe
  - words: Periduralkatheters
    kind: procedure
    action: Aufspritzen
    severity: relevant
  - words: Linksseitenlage
    kind: procedure
    severity: relevant
  - words: Cefazolin
    kind: drug
    dose: 2 g
    route: intravenös
    time: vor dem Hautschnitt
    severity: severe
  - words: Querschnitt
    kind: procedure
    site: oberhalb der Symphyse
    severity: relevant
  - words: Eröffnen
    kind: procedure
    site: Faszie
    severity: relevant
  - words: Erweitern
    kind: procedure
    quality: stumpfes
    severity: relevant
  - words: Uterotomie
    occurrence: 1
    kind: procedure
    quality: Quere
    site: unteren Segment
    severity: relevant
  - words: grünlich
    kind: quality
    site: Fruchtwasser
    severity: relevant
  - words: Mädchen
    kind: finding
    quality: lebensfrisches
    time: 15 Uhr
    severity: relevant
  - words: Hinterhauptslage
    kind: finding
    quality: hinterer
    severity: relevant
  - words: Nabelschnur
    kind: finding
    site: Hals
    value: einmal
    severity: relevant
  - words: schreit
    kind: finding
    time: sofort
    severity: relevant
  - words: wiegt
    kind: vital
    value: 3620 g
    severity: severe
  - words: Abnabeln
    kind: procedure
    severity: relevant
  - words: Kinderärztin
    kind: term
    action: übergeben
    severity: relevant
  - words: Sauerstoff
    kind: drug
    polarity: negated
    severity: severe
  - words: vollständig
    kind: quality
    site: Plazenta
    severity: severe
  - words: weich
    kind: quality
    site: Uterus
    severity: relevant
  - words: kontrahiert
    kind: quality
    site: Uterus
    quality: gut
    severity: relevant
  - words: Carbetocin
    kind: drug
    dose: 100 µg
    route: intravenös
    severity: severe
  - words: Naht
    kind: procedure
    quality: Fortlaufende
    severity: relevant
  - words: Weiterreißen
    kind: finding
    polarity: negated
    severity: relevant
  - words: unauffällig
    kind: quality
    side: both
    site: Adnexe
    severity: relevant
  - words: vollzählig
    kind: quality
    site: Tücher; Instrumente
    severity: severe
  - words: Verschluss
    kind: procedure
    quality: Schichtweiser
    severity: relevant
  - words: Blutverlust
    kind: finding
    value: 600 ml
    severity: severe
  - words: klar
    kind: quality
    site: Urin
    severity: relevant
  - words: Überwachung
    kind: procedure
    time: Zwei Stunden
    severity: relevant
  - words: Fundusstand
    kind: finding
    severity: relevant
  - words: Blutung
    kind: finding
    uncertain: true
    severity: relevant
  - words: Blasenkatheter
    kind: procedure
    site: Harnblase
    time: nach acht Stunden
    action: entfernen
    severity: relevant
  - words: Rhesus
    kind: laboratory
    quality: negativ
    severity: severe
  - words: Blutgruppe
    kind: laboratory
    quality: Kindes
    site: Nabelschnurblut
    severity: severe
  - words: Dalteparin
    kind: drug
    dose: 5000 Einheiten
    frequency: abends
    route: subkutan
    severity: severe
