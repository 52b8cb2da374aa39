language: de
script: |
  CT-Angiographie der Lungenarterien. {command: neuer Absatz}
  Akute Luftnot und Tachykardie zehn Tage nach einem Langstreckenflug, 49-jährige Patientin. Gabe von 60 ml
  jodhaltigem Kontrastmittel intravenös, keine Unverträglichkeit. {command: neuer Absatz}
  Gute Kontrastierung. Umspülte Füllungsdefekte in der rechten Unterlappenarterie und in zwei Segmentarterien des
  linken Oberlappens. Der Hauptstamm ist frei. Der rechte Ventrikel ist nicht vergrößert, kein Rückstrom in die
  Lebervenen. Keilförmige, pleuraständige Verdichtung im rechten Unterlappen, vereinbar mit einem Lungeninfarkt.
  Schmaler Begleiterguss rechts. Kein Pneumothorax, keine Aortendissektion. Im Mittellappen liegt ein glatt
  begrenzter, solider Rundherd von {correction: 7 cm | um Gottes willen, | 7 mm}. Keine vergrößerten Lymphknoten.
  Der miterfasste Oberbauch ist bis auf eine Leberzyste unauffällig. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt}
  {command: Spiegelstrich} Lungenembolie beidseits ohne Zeichen der Rechtsherzbelastung
  {command: Spiegelstrich} Wahrscheinlich beginnende Infarktpneumonie rechts
  {command: Spiegelstrich} Unklarer Rundherd im Mittellappen, Kontrolle in sechs Monaten empfohlen
facts:
  - words: CT-Angiographie
    kind: procedure
    site: Lungenarterien
    severity: relevant
  - words: Luftnot
    kind: finding
    quality: Akute
    severity: relevant
  - words: Tachykardie
    kind: finding
    severity: relevant
  - words: Langstreckenflug
    kind: term
    time: zehn Tage
    severity: relevant
  - words: 49-jährige
    kind: term
    value: 49-jährige
    severity: relevant
  - words: Kontrastmittel
    kind: drug
    quality: jodhaltigem
    dose: 60 ml
    route: intravenös
    severity: severe
  - words: Unverträglichkeit
    kind: allergy
    polarity: negated
    severity: severe
  - words: Kontrastierung
    kind: term
    quality: Gute
    severity: editorial
  - words: Füllungsdefekte
    kind: finding
    side: right
    site: Unterlappenarterie
    quality: Umspülte
    severity: severe
  - words: Segmentarterien
    kind: anatomy
    side: left
    site: Oberlappens
    value: zwei
    severity: severe
  - words: frei
    kind: quality
    site: Hauptstamm
    severity: severe
  - words: vergrößert
    kind: quality
    polarity: negated
    side: right
    site: Ventrikel
    severity: severe
  - words: Rückstrom
    kind: finding
    polarity: negated
    site: Lebervenen
    severity: relevant
  - words: Verdichtung
    kind: finding
    side: right
    site: Unterlappen
    quality: Keilförmige; pleuraständige
    severity: severe
  - words: Lungeninfarkt
    kind: diagnosis
    site: Lunge
    uncertain: true
    severity: relevant
  - words: Begleiterguss
    kind: finding
    side: right
    quality: Schmaler
    severity: severe
  - words: Pneumothorax
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Aortendissektion
    kind: diagnosis
    polarity: negated
    site: Aorta
    severity: severe
  - words: Rundherd
    occurrence: 1
    kind: finding
    site: Mittellappen
    quality: glatt begrenzter; solider
    value: 7 mm
    severity: severe
  - words: vergrößerten
    kind: quality
    polarity: negated
    site: Lymphknoten
    severity: relevant
  - words: unauffällig
    kind: quality
    site: Oberbauch
    severity: relevant
  - words: Leberzyste
    kind: diagnosis
    site: Leber
    severity: relevant
  - words: Lungenembolie
    kind: diagnosis
    side: both
    site: Lunge
    severity: severe
  - words: Rechtsherzbelastung
    kind: finding
    polarity: negated
    severity: severe
  - words: Infarktpneumonie
    kind: diagnosis
    side: right
    quality: beginnende
    uncertain: true
    severity: severe
  - words: Rundherd
    occurrence: 2
    kind: finding
    site: Mittellappen
    quality: Unklarer
    severity: severe
  - words: Kontrolle
    kind: procedure
    time: in sechs Monaten
    severity: severe
