language: de
script: |
  Einweisung in die Urologie. {command: neuer Absatz}
  Der 29-jährige Patient hat vor vier Wochen eine schmerzlose Verhärtung am rechten Hoden getastet, die seither
  größer geworden ist. Kein Trauma, kein Fieber, keine Miktionsbeschwerden. Als Kleinkind wurde er wegen eines
  Hodenhochstands auf derselben Seite operiert. {command: neuer Absatz}
  Am unteren Pol taste ich einen derben Knoten. Sonographisch entspricht er einer echoarmen, stark durchbluteten
  Raumforderung von {correction: 18 | nein, längs sind es | 23} mm. Der linke Hoden ist homogen und ohne
  Mikrolithiasis. Keine Gynäkomastie, kein Harnstau, neben der Aorta keine vergrößerten Lymphknoten. Die Tumormarker
  sind abgenommen und werden nachgereicht. {command: neuer Absatz}
  Es besteht der dringende Verdacht auf einen Keimzelltumor, am ehesten ein Seminom. Ich bitte um inguinale
  Freilegung in den nächsten Tagen. Der Patient hat Kinderwunsch, ein Termin zur Kryokonservierung ist für morgen
  vereinbart. Er nimmt keine Medikamente. Allergie gegen {correction: Penicillin | nein, Moment, gegen | Cefuroxim}
  mit Nesselsucht. {command: neue Zeile}
  Mit freundlichen Grüßen
facts:
  - words: Einweisung
    kind: procedure
    site: Urologie
  - words: 29-jährige
    kind: term
    value: 29-jährige
  - words: Verhärtung
    kind: finding
    side: right
    site: Hoden
    quality: schmerzlose
    time: vor vier Wochen
  - words: größer
    kind: quality
  - words: Trauma
    kind: diagnosis
    polarity: negated
  - words: Fieber
    kind: finding
    polarity: negated
  - words: Miktionsbeschwerden
    kind: finding
    polarity: negated
  - words: Hodenhochstands
    kind: diagnosis
    side: right
    time: Als Kleinkind
  - words: operiert
    kind: procedure
  - words: Knoten
    kind: finding
    site: unteren Pol
    quality: derben
  - words: Sonographisch
    kind: procedure
  - words: Raumforderung
    kind: finding
    quality: echoarmen; stark durchbluteten
    value: 23 mm
    severity: severe
  - words: homogen
    kind: quality
    side: left
    site: Hoden
  - words: Mikrolithiasis
    kind: diagnosis
    polarity: negated
  - words: Gynäkomastie
    kind: diagnosis
    polarity: negated
  - words: Harnstau
    kind: finding
    polarity: negated
    site: Urin
  - words: vergrößerten
    kind: quality
    polarity: negated
    site: Aorta; Lymphknoten
  - words: Tumormarker
    kind: laboratory
    quality: abgenommen
  - words: Keimzelltumor
    kind: diagnosis
    uncertain: true
  - words: Seminom
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Freilegung
    kind: procedure
    site: inguinale
    time: in nächsten Tagen
  - words: Kinderwunsch
    kind: term
  - words: Kryokonservierung
    kind: procedure
    time: für morgen
  - words: Medikamente
    kind: drug
    polarity: negated
  - words: Cefuroxim
    kind: allergy
    severity: severe
  - words: Nesselsucht
    kind: diagnosis
