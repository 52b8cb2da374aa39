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
  - words: Luftnot
    kind: finding
    quality: Akute
  - words: Tachykardie
    kind: finding
  - words: Langstreckenflug
    kind: term
    time: zehn Tage
  - words: 49-jährige
    kind: term
    value: 49-jährige
  - words: Kontrastmittel
    kind: drug
    quality: jodhaltigem
    dose: 60 ml
    route: intravenös
  - words: Unverträglichkeit
    kind: allergy
    polarity: negated
  - words: Kontrastierung
    kind: term
    quality: Gute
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
  - words: frei
    kind: quality
    site: Hauptstamm
  - words: vergrößert
    kind: quality
    polarity: negated
    side: right
    site: Ventrikel
  - words: Rückstrom
    kind: finding
    polarity: negated
    site: Lebervenen
  - words: Verdichtung
    kind: finding
    side: right
    site: Unterlappen
    quality: Keilförmige; pleuraständige
  - words: Lungeninfarkt
    kind: diagnosis
    site: Lunge
    uncertain: true
  - words: Begleiterguss
    kind: finding
    side: right
    quality: Schmaler
  - words: Pneumothorax
    kind: diagnosis
    polarity: negated
  - words: Aortendissektion
    kind: diagnosis
    polarity: negated
    site: Aorta
  - words: Rundherd
    occurrence: 1
    kind: finding
    site: Mittellappen
    quality: glatt begrenzter; solider
    value: 7 mm
  - words: vergrößerten
    kind: quality
    polarity: negated
    site: Lymphknoten
  - words: unauffällig
    kind: quality
    site: Oberbauch
  - words: Leberzyste
    kind: diagnosis
    site: Leber
  - words: Lungenembolie
    kind: diagnosis
    side: both
    site: Lunge
    severity: severe
  - words: Rechtsherzbelastung
    kind: finding
    polarity: negated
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
