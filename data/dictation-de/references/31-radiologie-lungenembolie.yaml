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
