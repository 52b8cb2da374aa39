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
    severity: relevant
  - words: Friseurin
    kind: term
    severity: relevant
  - words: Schmerzen
    kind: finding
    side: right
    site: Schulter
    time: seit vier Monaten; nachts
    quality: über Kopf
    severity: severe
  - words: Unfall
    kind: finding
    polarity: negated
    severity: relevant
  - words: Rechtshänderin
    kind: term
    severity: relevant
  - words: Magengeschwür
    kind: diagnosis
    time: Vor drei Jahren
    severity: severe
  - words: Rötung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Muskelatrophie
    kind: finding
    polarity: negated
    site: Muskel
    severity: relevant
  - words: Schmerzhafter Bogen
    kind: finding
    value: 70; 120 Grad
    severity: relevant
  - words: Beweglichkeit
    kind: finding
    quality: passiv; freie
    severity: relevant
  - words: Kraft
    kind: finding
    quality: Außenrotation; seitengleich
    severity: relevant
  - words: Abduktion
    kind: finding
    quality: schmerzhaft; gegen Widerstand
    severity: relevant
  - words: druckempfindlich
    kind: finding
    polarity: negated
    site: Schultereckgelenk
    severity: relevant
  - words: Durchblutung
    kind: finding
    quality: intakt
    severity: relevant
  - words: Sensibilität
    kind: finding
    quality: intakt
    severity: relevant
  - words: Ultraschall
    kind: procedure
    severity: relevant
  - words: verdickte
    kind: quality
    site: Bursa
    severity: relevant
  - words: Kalkdepot
    kind: finding
    site: Supraspinatussehne
    value: 8 mm
    severity: relevant
  - words: Ruptur
    kind: diagnosis
    polarity: negated
    quality: komplette
    severity: severe
  - words: Röntgenbild
    kind: procedure
    severity: relevant
  - words: Omarthrose
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Tendinosis calcarea
    kind: diagnosis
    side: right
    severity: severe
  - words: Begleitbursitis
    kind: diagnosis
    severity: relevant
  - words: Injektion
    kind: procedure
    quality: subakromiale
    time: heute
    severity: relevant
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
    severity: relevant
  - words: Physiotherapie
    kind: procedure
    frequency: zweimal; wöchentlich
    severity: relevant
  - words: Ibuprofen
    kind: drug
    polarity: negated
    severity: severe
  - words: Diclofenac
    kind: drug
    polarity: negated
    severity: severe
  - words: Stoßwellentherapie
    kind: procedure
    uncertain: true
    severity: relevant
  - words: Besserung
    kind: finding
    polarity: negated
    uncertain: true
    time: in acht Wochen
    severity: relevant
  - words: Operation
    kind: procedure
    polarity: negated
    time: derzeit
    severity: relevant
  - words: Diabetes
    kind: diagnosis
    severity: severe
  - words: Blutzucker
    kind: laboratory
    time: drei Tagen
    severity: relevant
  - words: Arbeitsunfähig
    kind: finding
    time: nächster Woche
    severity: relevant
