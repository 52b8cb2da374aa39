language: de
script: |
  Akutsprechstunde {command: Punkt} 73-jährige Patientin {command: Komma} seit vorgestern brennende Schmerzen und
  gruppierte Bläschen unter der {correction: linken | nein, der | rechten} Brust {command: Komma} streng einseitig
  {command: Punkt} Kein Fieber {command: Komma} Gesicht und Augen nicht betroffen {command: Punkt} Keine
  Immunsuppression {command: Komma} Nierenfunktion im März normal {command: Punkt} {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Herpes zoster {command: Punkt} {command: neue Zeile}
  {delete: Brivudin für eine Woche. | Nein, weg damit.} Valaciclovir 1000 mg dreimal täglich für sieben Tage
  {command: Punkt} Gegen die Schmerzen Metamizol 500 mg bis viermal täglich und Pregabalin 25 mg abends
  {command: Punkt} Kein Kontakt zur schwangeren Enkelin {command: Komma} bis alles verkrustet ist {command: Punkt}
  Kontrolle am Montag {command: Punkt}
