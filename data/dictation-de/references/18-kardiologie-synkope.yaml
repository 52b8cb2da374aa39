language: de
script: |
  Liebe Kollegen der Rhythmologie, {command: neuer Absatz}
  ich bitte um kurzfristige Übernahme eines 81-jährigen Patienten zur Schrittmacherimplantation. Er ist in den
  letzten drei Wochen {correction: zweimal | nein, mit gestern | dreimal} ohne Vorboten bewusstlos geworden, einmal
  davon im Sitzen. Kein Zungenbiss, kein Einnässen, jeweils rasche Reorientierung. Beim letzten Sturz zog er sich
  eine Platzwunde über dem linken Auge zu. {command: neuer Absatz}
  Im Ruhe-EKG Sinusrhythmus mit Rechtsschenkelblock und linksanteriorem Hemiblock. Das Langzeit-EKG zeigt tagsüber
  einen intermittierenden AV-Block dritten Grades mit Pausen bis 5,2 Sekunden. Die Pumpfunktion ist normal. Kalium
  4,4 mmol/l, keine Hypothyreose. Er nimmt weder Betablocker noch Digitalis, lediglich Lercanidipin 10 mg morgens
  und Finasterid 5 mg wegen der Prostata. {command: neuer Absatz}
  Wichtig für die Planung {command: Doppelpunkt} Zustand nach verplatteter Schlüsselbeinfraktur links, das Aggregat
  sollte daher eher rechts liegen. Es besteht eine Allergie gegen jodhaltige Desinfektionsmittel. Der Patient ist
  einverstanden und kommt heute noch mit dem Rettungswagen. {command: neuer Absatz}
  Vielen Dank und beste Grüße
