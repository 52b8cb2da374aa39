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
  - words: 79-jährige
    kind: term
    value: 79-jährige
  - words: Bauchschmerzen
    kind: finding
    site: Abdomen
    quality: kolikartige
    time: seit gestern
  - words: erbricht
    kind: finding
    quality: gallig
  - words: Stuhlgang
    kind: finding
    quality: Letzter
    time: vor drei Tagen
  - words: Windabgang
    kind: finding
    polarity: negated
    time: seit heute früh
  - words: Hysterektomie
    kind: procedure
    quality: offener
    time: Zustand nach vor 30 Jahren
  - words: Edoxaban
    kind: drug
    time: gestern; Morgen
  - words: gebläht
    kind: finding
    site: Bauch
  - words: druckempfindlich
    kind: finding
    site: Bauch
    quality: diffus
  - words: Peritonismus
    kind: finding
    polarity: negated
  - words: Darmgeräusche
    kind: finding
    quality: Hochgestellte
  - words: geschlossen
    kind: quality
    site: Bruchpforten
  - words: leer
    kind: quality
    site: Ampulle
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
  - words: erweiterte
    kind: finding
    site: Dünndarmschlingen
  - words: Kalibersprung
    kind: finding
    side: right
    site: Unterbauch
    severity: severe
  - words: freie Luft
    kind: finding
    polarity: negated
  - words: Ischämie
    kind: finding
    polarity: negated
  - words: Dünndarmileus
    kind: diagnosis
    site: Dünndarm
    severity: severe
  - words: Verwachsungen
    kind: finding
    uncertain: true
  - words: Notoperation
    kind: procedure
    polarity: negated
  - words: Nahrungskarenz
    kind: procedure
  - words: Magensonde
    kind: procedure
    quality: auf Ablauf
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
  - words: Antikoagulation
    kind: drug
    action: pausieren
    severity: severe
  - words: Abführmittel
    kind: drug
    polarity: negated
  - words: untersuchen
    kind: procedure
    time: 6 Uhr
  - words: Abwehrspannung
    kind: finding
    uncertain: true
  - words: Fieber
    kind: finding
    uncertain: true
  - words: Laktat
    occurrence: 2
    kind: laboratory
    quality: steigendem
    uncertain: true
  - words: anrufen
    kind: term
    time: sofort
