language: de
script: |
  MRT der Lendenwirbelsäule {command: Punkt} {command: neuer Absatz}
  Fragestellung {command: Doppelpunkt} Seit drei Wochen Ischialgie links {command: Komma} Fußheberschwäche
  {command: Punkt} {command: neuer Absatz}
  Abgeflachte Lordose bei erhaltenem Alignement {command: Punkt} Keine Fraktur {command: Komma} kein Hinweis auf
  eine Spondylodiszitis {command: Punkt} Die oberen drei Bandscheiben sind unauffällig {command: Punkt} Zwischen dem
  vierten und fünften Lendenwirbel zeigt sich ein nach {correction: kranial | nein, nach | kaudal} umgeschlagener
  Vorfall von 9 mm {command: Komma} der die linke fünfte Lendenwurzel im Rezessus komprimiert {command: Punkt} Am
  Übergang zum Kreuzbein nur flache Protrusion ohne Wurzelkontakt {command: Punkt} Mäßige Arthrose der
  Facettengelenke beidseits {command: Punkt} Keine Spinalkanalstenose {command: Punkt} {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Zur Klinik passender Bandscheibenvorfall links {command: Punkt} Wegen der
  Parese wird die neurochirurgische Vorstellung noch heute empfohlen {command: Punkt}
facts:
  - words: MRT
    kind: procedure
    site: Lendenwirbelsäule
  - words: Ischialgie
    kind: diagnosis
    side: left
    time: Seit drei Wochen
  - words: Fußheberschwäche
    kind: finding
    severity: severe
  - words: Lordose
    kind: finding
    quality: Abgeflachte
  - words: Alignement
    kind: finding
    quality: erhaltenem
  - words: Fraktur
    kind: diagnosis
    polarity: negated
  - words: Spondylodiszitis
    kind: diagnosis
    polarity: negated
  - words: unauffällig
    kind: quality
    site: oberen drei Bandscheiben
  - words: Vorfall
    kind: diagnosis
    site: vierten; fünften Lendenwirbel
    quality: kaudal; umgeschlagener
    value: 9 mm
  - words: komprimiert
    kind: finding
    side: left
    site: fünfte Lendenwurzel; Rezessus
    severity: severe
  - words: Protrusion
    kind: finding
    site: Übergang zum Kreuzbein
    quality: flache
  - words: Wurzelkontakt
    kind: finding
    polarity: negated
  - words: Arthrose
    kind: diagnosis
    side: both
    site: Facettengelenke
    quality: Mäßige
  - words: Spinalkanalstenose
    kind: diagnosis
    polarity: negated
    site: Spinalkanal
  - words: Bandscheibenvorfall
    kind: diagnosis
    side: left
  - words: Parese
    kind: finding
  - words: Vorstellung
    kind: procedure
    quality: neurochirurgische
    time: heute
    severity: severe
