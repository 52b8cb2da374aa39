language: de
script: |
  Unfallambulanz. {command: neuer Absatz}
  Die 19-jährige Patientin ist heute gegen 18 Uhr beim Volleyball mit dem {correction: rechten | äh, mit dem |
  linken} Fuß nach außen umgeknickt. Sie konnte danach noch einige Schritte gehen. Kein Kopfanprall, keine früheren
  Verletzungen, keine Schwangerschaft. {command: neuer Absatz}
  Befund {command: Doppelpunkt} Deutliche Schwellung und Hämatom vor dem Außenknöchel. Der Talusvorschub ist im
  Seitenvergleich vermehrt. Kein Druckschmerz am Innenknöchel, am fünften Mittelfußknochen oder am
  Wadenbeinköpfchen. Die Achillessehne ist durchgängig. Durchblutung, Motorik und Sensibilität sind intakt. Im
  Röntgenbild keine Fraktur, die Knöchelgabel ist geschlossen. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Verdacht auf Außenbandruptur links. {command: neuer Absatz}
  Orthese Tag und Nacht für sechs Wochen, Kühlen und Hochlagern. Vollbelastung ist erlaubt, daher keine
  Thromboseprophylaxe. Ibuprofen 400 mg bis zu dreimal täglich für höchstens fünf Tage. Nachuntersuchung in einer
  Woche, ein MRT nur bei anhaltendem Schmerz über der Syndesmose.
