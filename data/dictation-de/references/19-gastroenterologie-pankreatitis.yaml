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
  - words: Pankreatitis
    kind: diagnosis
    quality: akuter; biliärer
  - words: Oberbauchschmerzen
    kind: finding
    site: Oberbauch
    quality: gürtelförmiger
    time: nach einem Festessen
  - words: dunkel
    kind: quality
    site: Urin
    time: seit zwei Tagen
  - words: Alkohol
    occurrence: 1
    kind: finding
    frequency: selten
  - words: Sklerenikterus
    kind: finding
    site: Sklera
  - words: Abwehrspannung
    kind: finding
    polarity: negated
  - words: prall elastischer
    kind: quality
    site: Bauch
  - words: Lipase
    kind: laboratory
    quality: erhöht
    value: Zehnfache
  - words: Bilirubin
    occurrence: 1
    kind: laboratory
    value: 4,8 mg/dl
    severity: severe
  - words: Kalzium
    kind: laboratory
    quality: normal
  - words: Triglyzeride
    kind: laboratory
    quality: normal
  - words: Sonographisch
    kind: procedure
  - words: Gallenblasensteine
    kind: diagnosis
    quality: mehrere; kleine
  - words: erweiterten
    kind: finding
    site: Gallengang
    value: 11 mm
  - words: Endosonographie
    kind: procedure
  - words: Stein
    kind: finding
    site: Papille
    action: entfernt
  - words: Papillotomie
    kind: procedure
    time: Folgetag
  - words: Ballon
    kind: procedure
  - words: Ringerlösung
    kind: drug
    dose: 200 ml pro Stunde
  - words: Nachblutung
    kind: finding
    polarity: negated
  - words: Piritramid
    kind: drug
    dose: 7,5 mg
    frequency: bei Bedarf
    severity: severe
  - words: CRP
    kind: laboratory
    time: dritten Tag
    value: 156 mg/l
  - words: Antibiotika
    kind: drug
    polarity: negated
  - words: Nekrosen
    kind: finding
    polarity: negated
  - words: Organversagen
    kind: diagnosis
    polarity: negated
  - words: Kostaufbau
    kind: procedure
    quality: problemlos
  - words: Cholezystektomie
    kind: procedure
    action: lehnte
    severity: severe
  - words: vorgemerkt
    kind: procedure
    time: 22. Juni
  - words: Rückfallrisiko
    kind: term
    action: aufgeklärt
  - words: schmerzfrei
    kind: finding
  - words: Bilirubin
    occurrence: 2
    kind: laboratory
    value: 1,2 mg/dl
  - words: Levothyroxin
    kind: drug
    dose: 100 µg
    frequency: morgens
    action: not verändert
  - words: Kost
    kind: procedure
    quality: fettarme
    time: Bis zur Operation
  - words: Alkohol
    occurrence: 2
    kind: finding
    polarity: negated
  - words: Leberwerte
    kind: laboratory
    time: in einer Woche
