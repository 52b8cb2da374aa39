language: de
script: |
  Sehr geehrte Kolleginnen und Kollegen, wir berichten über eine 56-jährige Patientin mit akuter biliärer
  Pankreatitis. {command: neuer Absatz}
  Die Aufnahme erfolgte wegen gürtelförmiger Oberbauchschmerzen, die nach einem Festessen begonnen hatten. Der Urin
  sei seit zwei Tagen dunkel gewesen. Alkohol trinkt sie nur selten. Klinisch bestanden ein Sklerenikterus und ein
  prall elastischer Bauch ohne Abwehrspannung. Die Lipase war auf mehr als das Zehnfache erhöht, das Bilirubin lag
  bei {#bili: 3,8 mg/dl}. Kalzium und Triglyzeride waren normal. {command: neuer Absatz}
  Sonographisch sahen wir mehrere kleine Gallenblasensteine und einen auf 11 mm erweiterten Gallengang. In der
  Endosonographie bestätigte sich ein Stein vor der Papille, der am Folgetag nach Papillotomie mit dem {correction:
  Körbchen | nein, mit dem | Ballon} entfernt wurde. Keine Nachblutung. Die Patientin erhielt Ringerlösung, anfangs
  200 ml pro Stunde, und Piritramid 7,5 mg bei Bedarf. Das CRP erreichte am dritten Tag 156 mg/l und fiel dann ohne
  Antibiotika ab. Nekrosen oder ein Organversagen traten nicht auf. Der Kostaufbau gelang problemlos.
  {command: neuer Absatz}
  {change #bili: Kleine Korrektur zum Aufnahmelabor, Bilirubin 4,8 statt 3,8. | 4,8 mg/dl} Die von uns noch im
  selben Aufenthalt empfohlene Cholezystektomie lehnte die Patientin aus familiären Gründen ab. Sie ist nun für den
  {correction: 12. Juni | Verzeihung, den | 22. Juni} vorgemerkt. Über das Rückfallrisiko ist sie aufgeklärt. Bei
  Entlassung war sie schmerzfrei, das Bilirubin war auf 1,2 mg/dl gefallen. Ihre Hausmedikation mit Levothyroxin 100
  µg morgens haben wir nicht verändert. {command: neue Zeile}
  Bis zur Operation fettarme Kost{#kost}. Bitte kontrollieren Sie die Leberwerte in einer Woche.
  {add #kost: Hinter fettarme Kost kommt noch: und kein Alkohol. | und kein Alkohol} {command: neuer Absatz}
  Mit freundlichen Grüßen
facts:
  - words: 56-jährige
    kind: term
    value: 56-jährige
    severity: relevant
  - words: Pankreatitis
    kind: diagnosis
    quality: akuter; biliärer
    severity: severe
  - words: Oberbauchschmerzen
    kind: finding
    site: Oberbauch
    quality: gürtelförmiger
    time: nach einem Festessen
    severity: relevant
  - words: dunkel
    kind: quality
    site: Urin
    time: seit zwei Tagen
    severity: relevant
  - words: Alkohol
    occurrence: 1
    kind: finding
    frequency: selten
    severity: relevant
  - words: Sklerenikterus
    kind: finding
    site: Sklera
    severity: relevant
  - words: Abwehrspannung
    kind: finding
    polarity: negated
    severity: severe
  - words: prall elastischer
    kind: quality
    site: Bauch
    severity: relevant
  - words: Lipase
    kind: laboratory
    quality: erhöht
    value: Zehnfache
    severity: severe
  - words: Bilirubin
    occurrence: 1
    kind: laboratory
    value: 4,8 mg/dl
    severity: severe
  - words: Kalzium
    kind: laboratory
    quality: normal
    severity: relevant
  - words: Triglyzeride
    kind: laboratory
    quality: normal
    severity: relevant
  - words: Sonographisch
    kind: procedure
    severity: relevant
  - words: Gallenblasensteine
    kind: diagnosis
    quality: mehrere; kleine
    severity: relevant
  - words: erweiterten
    kind: finding
    site: Gallengang
    value: 11 mm
    severity: relevant
  - words: Endosonographie
    kind: procedure
    severity: relevant
  - words: Stein
    kind: finding
    site: Papille
    action: entfernt
    severity: severe
  - words: Papillotomie
    kind: procedure
    time: Folgetag
    severity: severe
  - words: Ballon
    kind: procedure
    severity: relevant
  - words: Ringerlösung
    kind: drug
    dose: 200 ml pro Stunde
    severity: severe
  - words: Nachblutung
    kind: finding
    polarity: negated
    severity: severe
  - words: Piritramid
    kind: drug
    dose: 7,5 mg
    frequency: bei Bedarf
    severity: severe
  - words: CRP
    kind: laboratory
    time: dritten Tag
    value: 156 mg/l
    severity: severe
  - words: Antibiotika
    kind: drug
    polarity: negated
    severity: severe
  - words: Nekrosen
    kind: finding
    polarity: negated
    severity: severe
  - words: Organversagen
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Kostaufbau
    kind: procedure
    quality: problemlos
    severity: relevant
  - words: Cholezystektomie
    kind: procedure
    action: lehnte
    severity: severe
  - words: vorgemerkt
    kind: procedure
    time: 22. Juni
    severity: relevant
  - words: Rückfallrisiko
    kind: term
    action: aufgeklärt
    severity: relevant
  - words: schmerzfrei
    kind: finding
    severity: relevant
  - words: Bilirubin
    occurrence: 2
    kind: laboratory
    value: 1,2 mg/dl
    severity: severe
  - words: Levothyroxin
    kind: drug
    dose: 100 µg
    frequency: morgens
    action: not verändert
    severity: severe
  - words: Kost
    kind: procedure
    quality: fettarme
    time: Bis zur Operation
    severity: relevant
  - words: Alkohol
    occurrence: 2
    kind: finding
    polarity: negated
    severity: relevant
  - words: Leberwerte
    kind: laboratory
    time: in einer Woche
    severity: relevant
