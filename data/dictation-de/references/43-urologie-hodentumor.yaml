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
