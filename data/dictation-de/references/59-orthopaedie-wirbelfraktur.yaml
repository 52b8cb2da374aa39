language: de
script: |
  Sehr geehrter Herr Kollege, wir entlassen heute Ihre 80-jährige Patientin nach konservativer Behandlung einer
  osteoporotischen Fraktur des {correction: zweiten | nein, des | ersten} Lendenwirbels. {command: neuer Absatz}
  Sie hatte beim Anheben eines Blumenkübels einen stechenden Rückenschmerz verspürt, gestürzt ist sie nicht. Wegen
  einer Polymyalgie nimmt sie seit zwei Jahren Prednisolon 5 mg täglich. Ihre Mutter hatte eine Schenkelhalsfraktur.
  Es bestand ein Klopfschmerz über der oberen Lendenwirbelsäule ohne Lähmungen und ohne Blasenstörung. Das MRT
  zeigte einen frischen Deckplatteneinbruch bei intakter Hinterkante. Kein Hinweis auf Metastasen oder ein
  Plasmozytom. Kalzium 2,3 mmol/l, Vitamin D deutlich erniedrigt. {command: neuer Absatz}
  Tramadol vertrug sie wegen Übelkeit nicht. Nach Umstellung ließ sie sich gut am Rollator mobilisieren. Die
  Kontrolle im Stehen ergab keine weitere Sinterung, sodass wir von einer Kyphoplastie abgesehen haben.
  {command: neuer Absatz}
  Neu verordnet {command: Doppelpunkt}
  {command: Spiegelstrich} Hydromorphon 2 mg retardiert morgens und abends
  {command: Spiegelstrich} Macrogol ein Beutel täglich
  {command: Spiegelstrich} Colecalciferol 2000 Einheiten täglich
  {command: Spiegelstrich} Alendronsäure 70 mg einmal {correction: täglich | nein, natürlich | wöchentlich}{#al}
  {command: neuer Absatz}
  Das Opioid bitte innerhalb von vier Wochen ausschleichen. Eine zahnärztliche Kontrolle wird empfohlen. Erneutes
  Röntgen in sechs Wochen.
  {add #al: Bei der Alendronsäure noch den Hinweis anhängen: nüchtern und aufrecht sitzend. | , nüchtern und
  aufrecht sitzend} {command: neuer Absatz}
  Mit freundlichen Grüßen
