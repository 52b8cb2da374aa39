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
