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
    severity: relevant
  - words: 29-jährige
    kind: term
    value: 29-jährige
    severity: relevant
  - words: Verhärtung
    kind: finding
    side: right
    site: Hoden
    quality: schmerzlose
    time: vor vier Wochen
    severity: severe
  - words: größer
    kind: quality
    severity: relevant
  - words: Trauma
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Fieber
    kind: finding
    polarity: negated
    severity: relevant
  - words: Miktionsbeschwerden
    kind: finding
    polarity: negated
    severity: relevant
  - words: Hodenhochstands
    kind: diagnosis
    side: right
    time: Als Kleinkind
    severity: relevant
  - words: operiert
    kind: procedure
    severity: relevant
  - words: Knoten
    kind: finding
    site: unteren Pol
    quality: derben
    severity: relevant
  - words: Sonographisch
    kind: procedure
    severity: relevant
  - words: Raumforderung
    kind: finding
    quality: echoarmen; stark durchbluteten
    value: 23 mm
    severity: severe
  - words: homogen
    kind: quality
    side: left
    site: Hoden
    severity: severe
  - words: Mikrolithiasis
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Gynäkomastie
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Harnstau
    kind: finding
    polarity: negated
    site: Urin
    severity: relevant
  - words: vergrößerten
    kind: quality
    polarity: negated
    site: Aorta; Lymphknoten
    severity: severe
  - words: Tumormarker
    kind: laboratory
    quality: abgenommen
    severity: relevant
  - words: Keimzelltumor
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Seminom
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Freilegung
    kind: procedure
    site: inguinale
    time: in nächsten Tagen
    severity: relevant
  - words: Kinderwunsch
    kind: term
    severity: relevant
  - words: Kryokonservierung
    kind: procedure
    time: für morgen
    severity: relevant
  - words: Medikamente
    kind: drug
    polarity: negated
    severity: severe
  - words: Cefuroxim
    kind: allergy
    severity: severe
  - words: Nesselsucht
    kind: diagnosis
    severity: relevant
