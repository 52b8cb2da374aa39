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
    severity: relevant
  - words: umgeknickt
    kind: finding
    side: left
    site: Fuß
    quality: nach außen
    time: heute; 18 Uhr
    severity: severe
  - words: gehen
    kind: finding
    value: einige Schritte
    severity: relevant
  - words: Kopfanprall
    kind: finding
    polarity: negated
    severity: relevant
  - words: Verletzungen
    kind: diagnosis
    polarity: negated
    time: früheren
    severity: relevant
  - words: Schwangerschaft
    kind: finding
    polarity: negated
    severity: severe
  - words: Schwellung
    kind: finding
    site: Außenknöchel
    quality: Deutliche
    severity: relevant
  - words: Hämatom
    kind: finding
    site: Außenknöchel
    severity: relevant
  - words: Talusvorschub
    kind: finding
    quality: vermehrt
    severity: relevant
  - words: Druckschmerz
    kind: finding
    polarity: negated
    site: Innenknöchel; fünften Mittelfußknochen; Wadenbeinköpfchen
    severity: relevant
  - words: durchgängig
    kind: quality
    site: Achillessehne
    severity: relevant
  - words: Durchblutung
    kind: finding
    quality: intakt
    severity: relevant
  - words: Motorik
    kind: finding
    quality: intakt
    severity: relevant
  - words: Sensibilität
    kind: finding
    quality: intakt
    severity: relevant
  - words: Röntgenbild
    kind: procedure
    severity: relevant
  - words: Fraktur
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: geschlossen
    kind: quality
    site: Knöchelgabel
    severity: relevant
  - words: Außenbandruptur
    kind: diagnosis
    side: left
    uncertain: true
    severity: severe
  - words: Orthese
    kind: procedure
    time: für sechs Wochen
    frequency: Tag und Nacht
    severity: relevant
  - words: Kühlen
    kind: procedure
    severity: relevant
  - words: Hochlagern
    kind: procedure
    severity: relevant
  - words: Vollbelastung
    kind: procedure
    severity: relevant
  - words: Thromboseprophylaxe
    kind: procedure
    polarity: negated
    severity: severe
  - words: Ibuprofen
    kind: drug
    time: höchstens fünf Tage
    dose: 400 mg
    frequency: bis zu dreimal; täglich
    severity: severe
  - words: Nachuntersuchung
    kind: procedure
    time: in einer Woche
    severity: relevant
  - words: MRT
    kind: procedure
    uncertain: true
    severity: relevant
  - words: Schmerz
    kind: finding
    site: Syndesmose
    quality: anhaltendem
    uncertain: true
    severity: relevant
