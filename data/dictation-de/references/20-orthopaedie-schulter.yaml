language: de
script: |
  Schultersprechstunde, Erstvorstellung. {command: neuer Absatz}
  Anamnese {command: Doppelpunkt} Die 58-jährige Friseurin klagt seit vier Monaten über Schmerzen in der rechten
  Schulter, vor allem bei Arbeiten über Kopf und nachts beim Liegen auf der Seite. Kein Unfall erinnerlich. Sie ist
  Rechtshänderin. Vor drei Jahren Magengeschwür. {command: neuer Absatz}
  Befund {command: Doppelpunkt} Keine Rötung, keine Muskelatrophie. Schmerzhafter Bogen zwischen 70 und 120 Grad,
  passiv freie Beweglichkeit. Die Kraft bei der {correction: Innenrotation | äh, | Außenrotation} ist seitengleich,
  die Abduktion gegen Widerstand schmerzhaft. Das Schultereckgelenk ist nicht druckempfindlich. Durchblutung und
  Sensibilität sind intakt. Im Ultraschall verdickte Bursa und ein 8 mm großes Kalkdepot in der Supraspinatussehne,
  keine komplette Ruptur. Im Röntgenbild keine Omarthrose. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Tendinosis calcarea rechts mit Begleitbursitis. {command: neuer Absatz}
  Nach Aufklärung heute subakromiale Injektion von Triamcinolon {correction: 40 mg | nein, ich habe nur die Hälfte
  genommen, | 20 mg} mit 5 ml Bupivacain, gut vertragen. Physiotherapie zweimal wöchentlich. Wegen der Vorgeschichte
  kein Ibuprofen und kein Diclofenac. Sollte in acht Wochen keine Besserung eintreten, kommt eine Stoßwellentherapie
  in Betracht. Eine Operation ist derzeit nicht angezeigt. {command: neue Zeile}
  Da die Patientin einen Diabetes hat, soll sie in den nächsten drei Tagen häufiger den Blutzucker messen.
  Arbeitsunfähig bis Ende nächster Woche.
