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
facts:
  - words: entlassen
    kind: procedure
    time: heute
  - words: 80-jährige
    kind: term
    value: 80-jährige
  - words: konservativer Behandlung
    kind: procedure
  - words: Fraktur
    kind: diagnosis
    site: ersten Lendenwirbels
    quality: osteoporotischen
  - words: Anheben
    kind: term
  - words: Rückenschmerz
    kind: finding
    site: Rücken
    quality: stechenden
  - words: gestürzt
    kind: finding
    polarity: negated
  - words: Polymyalgie
    kind: diagnosis
    site: Muskel
  - words: Prednisolon
    kind: drug
    time: seit zwei Jahren
    dose: 5 mg
    frequency: täglich
  - words: Schenkelhalsfraktur
    kind: diagnosis
    person: mother
    site: Schenkelhals
  - words: Klopfschmerz
    kind: finding
    site: Lendenwirbelsäule
    quality: oberen
  - words: Lähmungen
    kind: finding
    polarity: negated
  - words: Blasenstörung
    kind: diagnosis
    polarity: negated
    site: Harnblase
  - words: MRT
    kind: procedure
  - words: Deckplatteneinbruch
    kind: diagnosis
    quality: frischen
  - words: intakter
    kind: quality
    site: Hinterkante
  - words: Metastasen
    kind: diagnosis
    polarity: negated
  - words: Plasmozytom
    kind: diagnosis
    polarity: negated
  - words: Kalzium
    kind: laboratory
    value: 2,3 mmol/l
    severity: severe
  - words: Vitamin D
    kind: laboratory
    quality: deutlich; erniedrigt
  - words: Tramadol
    kind: drug
    quality: not vertrug
  - words: Übelkeit
    kind: finding
  - words: Rollator
    kind: procedure
    action: mobilisieren
  - words: Sinterung
    kind: finding
    polarity: negated
  - words: Kyphoplastie
    kind: procedure
    polarity: negated
  - words: Hydromorphon
    kind: drug
    quality: retardiert
    dose: 2 mg
    frequency: morgens; abends
    action: Neu verordnet
  - words: Macrogol
    kind: drug
    dose: ein Beutel
    frequency: täglich
    severity: severe
  - words: Colecalciferol
    kind: drug
    dose: 2000 Einheiten
    frequency: täglich
    severity: severe
  - words: Alendronsäure
    kind: drug
    dose: 70 mg
    frequency: einmal; wöchentlich
    severity: severe
  - words: nüchtern
    kind: quality
  - words: aufrecht sitzend
    kind: quality
  - words: Opioid
    kind: drug
    time: vier Wochen
    action: ausschleichen
    severity: severe
  - words: zahnärztliche Kontrolle
    kind: procedure
  - words: Röntgen
    kind: procedure
    time: in sechs Wochen
