language: de
script: |
  Protokoll der Tumorkonferenz vom 6. Mai 2026. {command: neuer Absatz}
  Vorgestellt wird eine 62-jährige, postmenopausale Patientin mit einem im Screening entdeckten Mammakarzinom links
  oben außen. Vor zwei Wochen erfolgte die brusterhaltende Operation mit Entfernung der Wächterlymphknoten. Die
  Wunden sind reizlos, ein kleines Serom musste nicht punktiert werden. An Vorerkrankungen bestehen eine Osteopenie
  und ein Zustand nach Lungenembolie. Eine Tante väterlicherseits hatte mit 75 Jahren Brustkrebs, Eierstockkrebs
  kommt in der Familie nicht vor. {command: neuer Absatz}
  Pathologie {command: Doppelpunkt} Invasives duktales Karzinom von {#gr: 14 mm}, mäßig differenziert, im Gesunden
  entfernt. Beide Wächterlymphknoten sind tumorfrei. Östrogenrezeptor 95 %, Progesteronrezeptor {correction: 60 |
  Pardon, | 80} %, Proliferationsindex 10 %. Keine Lymphgefäßinvasion. {command: neuer Absatz}
  Beschluss {command: Doppelpunkt}
  {command: Spiegelstrich} Keine Nachresektion und keine Chemotherapie
  {command: Spiegelstrich} Bestrahlung der linken Brust in tiefer Einatmung
  {command: Spiegelstrich} Letrozol 2,5 mg einmal täglich für fünf Jahre, wegen der Embolie kein Tamoxifen
  {command: Spiegelstrich} Knochendichtemessung vor Therapiebeginn, Vitamin D 1000 Einheiten täglich
  {command: neuer Absatz}
  {change #gr: Die Tumorgröße bitte korrigieren, im endgültigen Befund stehen 17 mm. | 17 mm} Die Kriterien für eine
  genetische Testung sind nicht erfüllt. Ein weiteres Staging ist bei fehlenden Beschwerden nicht erforderlich. Die
  Hormonpflaster gegen Hitzewallungen hat sie bereits abgesetzt. {delete: Studienteilnahme möglich. | Das bitte
  streichen.} Nachsorge vierteljährlich, erste Mammographie sechs Monate nach Ende der Bestrahlung.
  {command: neue Zeile}
  Das Ergebnis wird am Montag mit der Patientin besprochen.
facts:
  - words: Tumorkonferenz
    kind: procedure
    time: 6. Mai 2026
  - words: 62-jährige
    kind: term
    value: 62-jährige
  - words: postmenopausale
    kind: term
  - words: Screening
    kind: procedure
  - words: Mammakarzinom
    kind: diagnosis
    side: left
    site: Mamma
    quality: oben außen
    severity: severe
  - words: Operation
    kind: procedure
    quality: brusterhaltende
    time: Vor zwei Wochen
  - words: Entfernung
    kind: procedure
    site: Wächterlymphknoten
  - words: Wunden
    kind: finding
    quality: reizlos
  - words: Serom
    kind: finding
    quality: kleines
  - words: punktiert
    kind: procedure
    polarity: negated
  - words: Osteopenie
    kind: diagnosis
  - words: Lungenembolie
    kind: diagnosis
    site: Lunge
    time: Zustand nach
  - words: Brustkrebs
    kind: diagnosis
    person: aunt
    site: Mamma
    time: 75 Jahren
  - words: Eierstockkrebs
    kind: diagnosis
    polarity: negated
    person: family
  - words: Karzinom
    kind: diagnosis
    quality: Invasives; duktales
    value: 17 mm
    severity: severe
  - words: differenziert
    kind: quality
    quality: mäßig
  - words: im Gesunden entfernt
    kind: finding
  - words: tumorfrei
    kind: finding
    site: Wächterlymphknoten
  - words: Östrogenrezeptor
    kind: laboratory
    value: 95 %
    severity: severe
  - words: Progesteronrezeptor
    kind: laboratory
    value: 80 %
    severity: severe
  - words: Proliferationsindex
    kind: laboratory
    value: 10 %
    severity: severe
  - words: Lymphgefäßinvasion
    kind: finding
    polarity: negated
  - words: Nachresektion
    kind: procedure
    polarity: negated
  - words: Chemotherapie
    kind: procedure
    polarity: negated
  - words: Bestrahlung
    occurrence: 1
    kind: procedure
    side: left
    site: Brust
    quality: tiefer Einatmung
  - words: Letrozol
    kind: drug
    time: für fünf Jahre
    dose: 2,5 mg
    frequency: einmal; täglich
    severity: severe
  - words: Tamoxifen
    kind: drug
    polarity: negated
  - words: Knochendichtemessung
    kind: procedure
    time: vor Therapiebeginn
  - words: Vitamin D
    kind: drug
    dose: 1000 Einheiten
    frequency: täglich
    severity: severe
  - words: genetische Testung
    kind: procedure
    polarity: negated
  - words: Staging
    kind: procedure
    polarity: negated
  - words: Beschwerden
    kind: finding
    polarity: negated
  - words: Hormonpflaster
    kind: drug
    action: abgesetzt
    severity: severe
  - words: Hitzewallungen
    kind: finding
  - words: Nachsorge
    kind: procedure
    frequency: vierteljährlich
  - words: Mammographie
    kind: procedure
    time: sechs Monate
  - words: besprochen
    kind: term
    time: Montag
