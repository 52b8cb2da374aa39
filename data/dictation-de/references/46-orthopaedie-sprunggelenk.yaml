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
facts:
  - words: 19-jährige
    kind: term
    value: 19-jährige
  - words: umgeknickt
    kind: finding
    side: left
    site: Fuß
    quality: nach außen
    time: heute; 18 Uhr
  - words: gehen
    kind: finding
    value: einige Schritte
  - words: Kopfanprall
    kind: finding
    polarity: negated
  - words: Verletzungen
    kind: diagnosis
    polarity: negated
    time: früheren
  - words: Schwangerschaft
    kind: finding
    polarity: negated
  - words: Schwellung
    kind: finding
    site: Außenknöchel
    quality: Deutliche
  - words: Hämatom
    kind: finding
    site: Außenknöchel
  - words: Talusvorschub
    kind: finding
    quality: vermehrt
  - words: Druckschmerz
    kind: finding
    polarity: negated
    site: Innenknöchel; fünften Mittelfußknochen; Wadenbeinköpfchen
  - words: durchgängig
    kind: quality
    site: Achillessehne
  - words: Durchblutung
    kind: finding
    quality: intakt
  - words: Motorik
    kind: finding
    quality: intakt
  - words: Sensibilität
    kind: finding
    quality: intakt
  - words: Röntgenbild
    kind: procedure
  - words: Fraktur
    kind: diagnosis
    polarity: negated
  - words: geschlossen
    kind: quality
    site: Knöchelgabel
  - words: Außenbandruptur
    kind: diagnosis
    side: left
    uncertain: true
  - words: Orthese
    kind: procedure
    time: für sechs Wochen
    frequency: Tag und Nacht
  - words: Kühlen
    kind: procedure
  - words: Hochlagern
    kind: procedure
  - words: Vollbelastung
    kind: procedure
  - words: Thromboseprophylaxe
    kind: procedure
    polarity: negated
  - words: Ibuprofen
    kind: drug
    time: höchstens fünf Tage
    dose: 400 mg
    frequency: bis zu dreimal; täglich
    severity: severe
  - words: Nachuntersuchung
    kind: procedure
    time: in einer Woche
  - words: MRT
    kind: procedure
    uncertain: true
  - words: Schmerz
    kind: finding
    site: Syndesmose
    quality: anhaltendem
    uncertain: true
