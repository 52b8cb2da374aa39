language: de
script: |
  Arthroskopie des linken Kniegelenks bei einem 46-jährigen Fliesenleger mit wiederholten Einklemmungen nach
  Verdrehtrauma. {command: neuer Absatz}
  Allgemeinnarkose, Beinhalter, Blutsperre mit 280 mmHg. Die markierte Seite wird im Team überprüft. In der
  Narkoseuntersuchung sind die Bänder stabil. Nach Anlage des anterolateralen Zugangs entleert sich etwas klarer
  Erguss. Der obere Rezessus ist frei, die Patella läuft zentriert. Im medialen Kompartiment zeigt sich ein
  eingeschlagener Lappenriss am {correction: Vorderhorn | nein, am | Hinterhorn} des Innenmeniskus. Der Riss liegt
  in der nicht durchbluteten Zone und eignet sich nicht für eine Naht. Sparsame Teilresektion mit der Stanze und
  Glätten mit dem Shaver. Die Randleiste ist unter dem Tasthaken stabil. Am medialen Femurkondylus besteht ein
  Knorpelschaden zweiten Grades. Vorderes und hinteres Kreuzband sind intakt, der Außenmeniskus ist unauffällig.
  Keine freien Gelenkkörper. Ausgiebige Spülung, Einzelknopfnähte, elastische Wickelung. {command: neuer Absatz}
  Nachbehandlung {command: Doppelpunkt} Schmerzabhängige Belastung an Unterarmgehstützen. Enoxaparin 40 mg einmal
  täglich subkutan bis zur Vollbelastung. Naproxen 500 mg morgens und abends für fünf Tage. Fadenzug nach zwölf
  Tagen. Ab morgen Physiotherapie mit Kräftigung des Quadrizeps, die Beugung ist freigegeben. {delete: Orthese für
  zwei Wochen. | Unsinn, streichen Sie das.} Eine Orthese ist nicht nötig. {command: neue Zeile}
  Bei Fieber, Wadenschmerz oder prallem Erguss umgehende Vorstellung. Kniende Tätigkeiten frühestens in sechs
  Wochen.
facts:
  - words: Arthroskopie
    kind: procedure
    side: left
    site: Kniegelenks
    severity: severe
  - words: 46-jährigen
    kind: term
    value: 46-jährigen
    severity: relevant
  - words: Fliesenleger
    kind: term
    severity: relevant
  - words: Einklemmungen
    kind: finding
    quality: wiederholten
    severity: relevant
  - words: Verdrehtrauma
    kind: diagnosis
    severity: relevant
  - words: Allgemeinnarkose
    kind: procedure
    severity: relevant
  - words: Beinhalter
    kind: term
    severity: editorial
  - words: Blutsperre
    kind: procedure
    value: 280 mmHg
    severity: relevant
  - words: markierte Seite
    kind: term
    action: überprüft
    severity: relevant
  - words: Narkoseuntersuchung
    kind: procedure
    severity: relevant
  - words: stabil
    occurrence: 1
    kind: quality
    site: Bänder
    severity: relevant
  - words: Zugangs
    kind: procedure
    quality: anterolateralen
    severity: relevant
  - words: Erguss
    occurrence: 1
    kind: finding
    quality: klarer
    severity: relevant
  - words: frei
    kind: quality
    site: obere Rezessus
    severity: relevant
  - words: zentriert
    kind: quality
    site: Patella
    severity: relevant
  - words: Lappenriss
    kind: diagnosis
    site: medialen Kompartiment; Hinterhorn; Innenmeniskus
    quality: eingeschlagener
    severity: severe
  - words: Riss
    kind: diagnosis
    severity: relevant
  - words: durchbluteten
    kind: quality
    polarity: negated
    site: Zone
    severity: relevant
  - words: Naht
    kind: procedure
    polarity: negated
    severity: relevant
  - words: Teilresektion
    kind: procedure
    quality: Sparsame; Stanze
    severity: severe
  - words: Glätten
    kind: procedure
    quality: Shaver
    severity: relevant
  - words: stabil
    occurrence: 2
    kind: quality
    site: Randleiste
    severity: relevant
  - words: Knorpelschaden
    kind: diagnosis
    site: medialen Femurkondylus
    value: zweiten
    severity: relevant
  - words: intakt
    kind: quality
    site: Vorderes; hinteres Kreuzband
    severity: relevant
  - words: unauffällig
    kind: quality
    site: Außenmeniskus
    severity: relevant
  - words: freien Gelenkkörper
    kind: finding
    polarity: negated
    severity: relevant
  - words: Spülung
    kind: procedure
    severity: relevant
  - words: Einzelknopfnähte
    kind: procedure
    severity: relevant
  - words: Wickelung
    kind: procedure
    quality: elastische
    severity: relevant
  - words: Belastung
    kind: procedure
    quality: Schmerzabhängige
    severity: relevant
  - words: Unterarmgehstützen
    kind: procedure
    severity: relevant
  - words: Enoxaparin
    kind: drug
    dose: 40 mg
    frequency: einmal; täglich
    route: subkutan
    time: bis zur Vollbelastung
    severity: severe
  - words: Naproxen
    kind: drug
    time: für fünf Tage
    dose: 500 mg
    frequency: morgens; abends
    severity: severe
  - words: Fadenzug
    kind: procedure
    time: nach zwölf Tagen
    severity: relevant
  - words: Physiotherapie
    kind: procedure
    time: Ab morgen
    severity: relevant
  - words: Kräftigung
    kind: procedure
    site: Quadrizeps
    severity: relevant
  - words: Beugung
    kind: term
    quality: freigegeben
    severity: relevant
  - words: Orthese
    kind: procedure
    polarity: negated
    severity: relevant
  - words: Fieber
    kind: finding
    uncertain: true
    severity: relevant
  - words: Wadenschmerz
    kind: finding
    site: Wade
    uncertain: true
    severity: relevant
  - words: Erguss
    occurrence: 2
    kind: finding
    quality: prallem
    uncertain: true
    severity: relevant
  - words: Vorstellung
    kind: procedure
    time: umgehende
    severity: relevant
  - words: Kniende
    kind: term
    time: in sechs Wochen
    severity: relevant
