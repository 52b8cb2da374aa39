language: de
script: |
  CT des Abdomens mit Kontrastmittel, Verlaufskontrolle nach sechs Zyklen Chemotherapie bei metastasiertem
  Rektumkarzinom. Zum Vergleich liegt die Untersuchung vom 20. Januar 2026 vor. {command: neuer Absatz}
  Technik {command: Doppelpunkt} Portalvenöse Phase nach 100 ml Iomeprol intravenös. Wegen einer früheren
  Quaddelbildung wurde vorab Dimetinden 4 mg gegeben, diesmal keine Reaktion. {command: neuer Absatz}
  Basale Lungenabschnitte {command: Doppelpunkt} Keine Rundherde, kein Erguss. Kleine Plattenatelektase links.
  {command: neuer Absatz}
  Leber {command: Doppelpunkt} Die bekannten Metastasen sind kleiner geworden. Der Herd im Segment sieben misst noch
  19 mm, zuvor 34 mm. Der Herd im Segment {correction: zwei | nein, | drei} misst 8 mm, zuvor 15 mm. Keine neuen
  Herde. Die Pfortader ist offen, die Gallenwege sind nicht erweitert. {command: neuer Absatz}
  {#becken: Becken {command: Doppelpunkt} Zustand nach tiefer anteriorer Resektion. Die Anastomose ist unauffällig.
  Vor dem Kreuzbein unveränderte streifige Verdichtung, am ehesten narbig. Neu ist ein nicht verschließender
  Thrombus in der linken Vena iliaca externa. {command: neuer Absatz}} Übriger Oberbauch {command: Doppelpunkt} Die
  Milz ist mit 13 cm leicht vergrößert. Pankreas und Nebennieren sind unauffällig. Einfache Zyste der rechten Niere,
  kein Harnstau. Kein Aszites, keine Zeichen einer Peritonealkarzinose. {command: neuer Absatz}
  {#ziel}Skelett {command: Doppelpunkt} Degenerative Veränderungen, keine Osteolysen. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Gutes Ansprechen der Lebermetastasen, kein Hinweis auf ein Lokalrezidiv.
  Frische Beckenvenenthrombose links, die onkologische Ambulanz wurde telefonisch informiert. Die Resektabilität
  sollte mit einem MRT der Leber geprüft werden.
  {move #becken #ziel: Tauschen Sie bitte noch die Reihenfolge, das Becken erst nach dem übrigen Oberbauch.}
facts:
  - words: CT
    kind: procedure
    site: Abdomens
  - words: Kontrastmittel
    kind: drug
    severity: severe
  - words: Chemotherapie
    kind: procedure
    value: sechs Zyklen
  - words: Rektumkarzinom
    kind: diagnosis
    site: Rektum
    quality: metastasiertem
    severity: severe
  - words: Untersuchung
    kind: procedure
    time: 20. Januar 2026
  - words: Portalvenöse Phase
    kind: procedure
  - words: Iomeprol
    kind: drug
    dose: 100 ml
    route: intravenös
  - words: Quaddelbildung
    kind: allergy
    time: früheren
  - words: Dimetinden
    kind: drug
    dose: 4 mg
  - words: Reaktion
    kind: finding
    polarity: negated
  - words: Rundherde
    kind: finding
    polarity: negated
    site: Basale Lungenabschnitte
  - words: Erguss
    kind: finding
    polarity: negated
  - words: Plattenatelektase
    kind: finding
    side: left
    quality: Kleine
  - words: Metastasen
    kind: diagnosis
    site: Leber
    quality: kleiner
    time: bekannten
  - words: Herd
    occurrence: 1
    kind: finding
    site: Segment sieben
    value: 19 mm; 34 mm
  - words: Herd
    occurrence: 2
    kind: finding
    site: Segment drei
    value: 8 mm; 15 mm
  - words: neuen Herde
    kind: finding
    polarity: negated
  - words: offen
    kind: quality
    site: Pfortader
  - words: erweitert
    kind: finding
    polarity: negated
    site: Gallenwege
  - words: vergrößert
    kind: quality
    site: Milz
    quality: leicht
    value: 13 cm
  - words: unauffällig
    occurrence: 1
    kind: quality
    site: Pankreas; Nebennieren
  - words: Zyste
    kind: diagnosis
    side: right
    site: Niere
  - words: Harnstau
    kind: finding
    polarity: negated
    site: Urin
  - words: Aszites
    kind: finding
    polarity: negated
  - words: Peritonealkarzinose
    kind: diagnosis
    polarity: negated
  - words: Resektion
    kind: procedure
    site: Becken
    quality: tiefer; anteriorer
    time: Zustand nach
  - words: Anastomose
    kind: procedure
    quality: unauffällig
  - words: Verdichtung
    kind: finding
    site: Kreuzbein
    quality: unveränderte; streifige
  - words: narbig
    kind: quality
    uncertain: true
  - words: Thrombus
    kind: finding
    side: left
    site: Vena iliaca externa
    quality: Neu; not verschließender
  - words: Degenerative Veränderungen
    kind: finding
    site: Skelett
  - words: Osteolysen
    kind: finding
    polarity: negated
  - words: Ansprechen
    kind: finding
    site: Lebermetastasen
    quality: Gutes
  - words: Lokalrezidiv
    kind: finding
    polarity: negated
  - words: Beckenvenenthrombose
    kind: diagnosis
    side: left
    quality: Frische
    severity: severe
  - words: onkologische Ambulanz
    kind: term
    action: informiert
  - words: Resektabilität
    kind: term
    uncertain: true
  - words: MRT
    kind: procedure
    site: Leber
