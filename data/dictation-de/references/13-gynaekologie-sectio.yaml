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
