language: de
script: |
  Chirurgisches Konsil auf der Inneren, 23 Uhr. {command: neuer Absatz}
  Die 79-jährige Patientin hat seit gestern kolikartige Bauchschmerzen und erbricht gallig. Letzter Stuhlgang vor
  drei Tagen, seit heute früh kein Windabgang mehr. Zustand nach offener Hysterektomie vor 30 Jahren. Sie nimmt
  {correction: Apixaban | nein, hier steht | Edoxaban}, zuletzt gestern Morgen. {command: neuer Absatz}
  Der Bauch ist gebläht und diffus druckempfindlich, aber ohne Peritonismus. Hochgestellte Darmgeräusche. Die
  Bruchpforten sind geschlossen, die Ampulle ist leer. Puls 98, Temperatur 37,4 °C. Laktat 1,4 mmol/l, Kalium 3,2
  mmol/l. Im CT erweiterte Dünndarmschlingen mit Kalibersprung im rechten Unterbauch. Keine freie Luft, kein Hinweis
  auf eine Ischämie. {command: neuer Absatz}
  Dünndarmileus, wahrscheinlich durch Verwachsungen. Im Moment keine Indikation zur Notoperation.
  {command: neuer Absatz}
  Empfehlung {command: Doppelpunkt}
  {command: Spiegelstrich} Nahrungskarenz und Magensonde auf Ablauf
  {command: Spiegelstrich} Vollelektrolytlösung 2500 ml über 24 Stunden, Kalium ausgleichen
  {command: Spiegelstrich} Wasserlösliches Kontrastmittel 100 ml über die Sonde, Röntgen nach {correction: vier |
  nein, nach | acht} Stunden
  {command: Spiegelstrich} Antikoagulation pausieren{#p} {command: neuer Absatz}
  Wir untersuchen die Patientin um 6 Uhr erneut. Bei Abwehrspannung, Fieber oder steigendem Laktat bitte sofort
  anrufen.
  {add #p: Zum letzten Spiegelstrich, also zur Antikoagulation, gehört noch: und keine Abführmittel geben. | und
  keine Abführmittel geben}
facts:
  - words: Konsil
    kind: procedure
    time: 23 Uhr
    severity: relevant
  - words: 79-jährige
    kind: term
    value: 79-jährige
    severity: relevant
  - words: Bauchschmerzen
    kind: finding
    site: Abdomen
    quality: kolikartige
    time: seit gestern
    severity: relevant
  - words: erbricht
    kind: finding
    quality: gallig
    severity: relevant
  - words: Stuhlgang
    kind: finding
    quality: Letzter
    time: vor drei Tagen
    severity: relevant
  - words: Windabgang
    kind: finding
    polarity: negated
    time: seit heute früh
    severity: severe
  - words: Hysterektomie
    kind: procedure
    quality: offener
    time: Zustand nach vor 30 Jahren
    severity: relevant
  - words: Edoxaban
    kind: drug
    time: gestern; Morgen
    severity: severe
  - words: gebläht
    kind: finding
    site: Bauch
    severity: relevant
  - words: druckempfindlich
    kind: finding
    site: Bauch
    quality: diffus
    severity: relevant
  - words: Peritonismus
    kind: finding
    polarity: negated
    severity: severe
  - words: Darmgeräusche
    kind: finding
    quality: Hochgestellte
    severity: relevant
  - words: geschlossen
    kind: quality
    site: Bruchpforten
    severity: relevant
  - words: leer
    kind: quality
    site: Ampulle
    severity: relevant
  - words: Puls
    kind: vital
    value: '98'
    severity: severe
  - words: Temperatur
    kind: vital
    value: 37,4 °C
    severity: severe
  - words: Laktat
    occurrence: 1
    kind: laboratory
    value: 1,4 mmol/l
    severity: severe
  - words: Kalium
    occurrence: 1
    kind: laboratory
    value: 3,2 mmol/l
    severity: severe
  - words: CT
    kind: procedure
    severity: relevant
  - words: erweiterte
    kind: finding
    site: Dünndarmschlingen
    severity: relevant
  - words: Kalibersprung
    kind: finding
    side: right
    site: Unterbauch
    severity: severe
  - words: freie Luft
    kind: finding
    polarity: negated
    severity: severe
  - words: Ischämie
    kind: finding
    polarity: negated
    severity: severe
  - words: Dünndarmileus
    kind: diagnosis
    site: Dünndarm
    severity: severe
  - words: Verwachsungen
    kind: finding
    uncertain: true
    severity: relevant
  - words: Notoperation
    kind: procedure
    polarity: negated
    severity: severe
  - words: Nahrungskarenz
    kind: procedure
    severity: relevant
  - words: Magensonde
    kind: procedure
    quality: auf Ablauf
    severity: relevant
  - words: Vollelektrolytlösung
    kind: drug
    time: über 24 Stunden
    dose: 2500 ml
    severity: severe
  - words: Kalium
    occurrence: 2
    kind: drug
    action: ausgleichen
    severity: severe
  - words: Kontrastmittel
    kind: drug
    quality: Wasserlösliches
    dose: 100 ml
    route: über die Sonde
    severity: severe
  - words: Röntgen
    kind: procedure
    time: nach acht Stunden
    severity: relevant
  - words: Antikoagulation
    kind: drug
    action: pausieren
    severity: severe
  - words: Abführmittel
    kind: drug
    polarity: negated
    severity: severe
  - words: untersuchen
    kind: procedure
    time: 6 Uhr
    severity: relevant
  - words: Abwehrspannung
    kind: finding
    uncertain: true
    severity: relevant
  - words: Fieber
    kind: finding
    uncertain: true
    severity: relevant
  - words: Laktat
    occurrence: 2
    kind: laboratory
    quality: steigendem
    uncertain: true
    severity: relevant
  - words: anrufen
    kind: term
    time: sofort
    severity: relevant
