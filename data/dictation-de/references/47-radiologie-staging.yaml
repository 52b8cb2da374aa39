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
