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
    severity: relevant
  - words: 80-jährige
    kind: term
    value: 80-jährige
    severity: relevant
  - words: konservativer Behandlung
    kind: procedure
    severity: relevant
  - words: Fraktur
    kind: diagnosis
    site: ersten Lendenwirbels
    quality: osteoporotischen
    severity: severe
  - words: Anheben
    kind: term
    severity: relevant
  - words: Rückenschmerz
    kind: finding
    site: Rücken
    quality: stechenden
    severity: relevant
  - words: gestürzt
    kind: finding
    polarity: negated
    severity: relevant
  - words: Polymyalgie
    kind: diagnosis
    site: Muskel
    severity: relevant
  - words: Prednisolon
    kind: drug
    time: seit zwei Jahren
    dose: 5 mg
    frequency: täglich
    severity: severe
  - words: Schenkelhalsfraktur
    kind: diagnosis
    person: mother
    site: Schenkelhals
    severity: severe
  - words: Klopfschmerz
    kind: finding
    site: Lendenwirbelsäule
    quality: oberen
    severity: relevant
  - words: Lähmungen
    kind: finding
    polarity: negated
    severity: severe
  - words: Blasenstörung
    kind: diagnosis
    polarity: negated
    site: Harnblase
    severity: severe
  - words: MRT
    kind: procedure
    severity: relevant
  - words: Deckplatteneinbruch
    kind: diagnosis
    quality: frischen
    severity: relevant
  - words: intakter
    kind: quality
    site: Hinterkante
    severity: severe
  - words: Metastasen
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Plasmozytom
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Kalzium
    kind: laboratory
    value: 2,3 mmol/l
    severity: severe
  - words: Vitamin D
    kind: laboratory
    quality: deutlich; erniedrigt
    severity: relevant
  - words: Tramadol
    kind: drug
    quality: not vertrug
    severity: severe
  - words: Übelkeit
    kind: finding
    severity: relevant
  - words: Rollator
    kind: procedure
    action: mobilisieren
    severity: relevant
  - words: Sinterung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Kyphoplastie
    kind: procedure
    polarity: negated
    severity: relevant
  - words: Hydromorphon
    kind: drug
    quality: retardiert
    dose: 2 mg
    frequency: morgens; abends
    action: Neu verordnet
    severity: severe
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
    severity: relevant
  - words: aufrecht sitzend
    kind: quality
    severity: relevant
  - words: Opioid
    kind: drug
    time: vier Wochen
    action: ausschleichen
    severity: severe
  - words: zahnärztliche Kontrolle
    kind: procedure
    severity: relevant
  - words: Röntgen
    kind: procedure
    time: in sechs Wochen
    severity: relevant
