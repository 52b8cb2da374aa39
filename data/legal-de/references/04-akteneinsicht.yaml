language: de
script: |
  {#anfang}In dem Ermittlungsverfahren wegen fahrlässiger Körperverletzung beantrage ich Akteneinsicht nach § 147 der
  Strafprozessordnung. Mein Mandant wird sich vorerst nicht zur Sache äußern. Den Termin zur Vernehmung am 9. Juli um
  10:30 Uhr wird er nicht wahrnehmen. {#anzeige: Ich zeige an, dass ich den Beschuldigten verteidige.} {move #anzeige
  #anfang: Dieser Satz gehört ganz an den Anfang.} {command: neuer Absatz} Eine Vollmacht liegt bei {command: Klammer
  auf} Anlage 2 {command: Klammer zu}.
