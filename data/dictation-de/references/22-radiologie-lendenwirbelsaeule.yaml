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
