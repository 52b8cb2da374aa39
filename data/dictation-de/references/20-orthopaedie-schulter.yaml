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
facts:
  - words: 58-jährige
    kind: term
    value: 58-jährige
  - words: Friseurin
    kind: term
  - words: Schmerzen
    kind: finding
    side: right
    site: Schulter
    time: seit vier Monaten; nachts
    quality: über Kopf
  - words: Unfall
    kind: finding
    polarity: negated
  - words: Rechtshänderin
    kind: term
  - words: Magengeschwür
    kind: diagnosis
    time: Vor drei Jahren
  - words: Rötung
    kind: finding
    polarity: negated
  - words: Muskelatrophie
    kind: finding
    polarity: negated
    site: Muskel
  - words: Schmerzhafter Bogen
    kind: finding
    value: 70; 120 Grad
  - words: Beweglichkeit
    kind: finding
    quality: passiv; freie
  - words: Kraft
    kind: finding
    quality: Außenrotation; seitengleich
  - words: Abduktion
    kind: finding
    quality: schmerzhaft; gegen Widerstand
  - words: druckempfindlich
    kind: finding
    polarity: negated
    site: Schultereckgelenk
  - words: Durchblutung
    kind: finding
    quality: intakt
  - words: Sensibilität
    kind: finding
    quality: intakt
  - words: Ultraschall
    kind: procedure
  - words: verdickte
    kind: quality
    site: Bursa
  - words: Kalkdepot
    kind: finding
    site: Supraspinatussehne
    value: 8 mm
  - words: Ruptur
    kind: diagnosis
    polarity: negated
    quality: komplette
  - words: Röntgenbild
    kind: procedure
  - words: Omarthrose
    kind: diagnosis
    polarity: negated
  - words: Tendinosis calcarea
    kind: diagnosis
    side: right
  - words: Begleitbursitis
    kind: diagnosis
  - words: Injektion
    kind: procedure
    quality: subakromiale
    time: heute
  - words: Triamcinolon
    kind: drug
    dose: 20 mg
    severity: severe
  - words: Bupivacain
    kind: drug
    dose: 5 ml
    severity: severe
  - words: vertragen
    kind: quality
  - words: Physiotherapie
    kind: procedure
    frequency: zweimal; wöchentlich
  - words: Ibuprofen
    kind: drug
    polarity: negated
  - words: Diclofenac
    kind: drug
    polarity: negated
  - words: Stoßwellentherapie
    kind: procedure
    uncertain: true
  - words: Besserung
    kind: finding
    polarity: negated
    uncertain: true
    time: in acht Wochen
  - words: Operation
    kind: procedure
    polarity: negated
    time: derzeit
  - words: Diabetes
    kind: diagnosis
  - words: Blutzucker
    kind: laboratory
    time: drei Tagen
  - words: Arbeitsunfähig
    kind: finding
    time: nächster Woche
