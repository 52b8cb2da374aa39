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
facts:
  - words: 73-jährige
    kind: term
    value: 73-jährige
  - words: Schmerzen
    occurrence: 1
    kind: finding
    quality: brennende
    time: seit vorgestern
  - words: Bläschen
    kind: finding
    side: right
    site: Brust
    quality: gruppierte
  - words: einseitig
    kind: quality
  - words: Fieber
    kind: finding
    polarity: negated
  - words: betroffen
    kind: finding
    polarity: negated
    site: Gesicht; Augen
  - words: Immunsuppression
    kind: finding
    polarity: negated
  - words: Nierenfunktion
    kind: laboratory
    quality: normal
    time: im März
  - words: Herpes zoster
    kind: diagnosis
  - words: Valaciclovir
    kind: drug
    time: für sieben Tage
    dose: 1000 mg
    frequency: dreimal; täglich
    severity: severe
  - words: Metamizol
    kind: drug
    dose: 500 mg
    frequency: bis viermal; täglich
  - words: Pregabalin
    kind: drug
    dose: 25 mg
    frequency: abends
    severity: severe
  - words: Kontakt
    kind: term
    polarity: negated
    time: bis alles verkrustet
  - words: schwangeren
    kind: finding
    person: grandchild
    severity: severe
  - words: Kontrolle
    kind: procedure
    time: Montag
