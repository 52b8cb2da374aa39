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
  - words: 46-jährigen
    kind: term
    value: 46-jährigen
  - words: Fliesenleger
    kind: term
  - words: Einklemmungen
    kind: finding
    quality: wiederholten
  - words: Verdrehtrauma
    kind: diagnosis
  - words: Allgemeinnarkose
    kind: procedure
  - words: Beinhalter
    kind: term
    severity: editorial
  - words: Blutsperre
    kind: procedure
    value: 280 mmHg
  - words: markierte Seite
    kind: term
    action: überprüft
  - words: Narkoseuntersuchung
    kind: procedure
  - words: stabil
    occurrence: 1
    kind: quality
    site: Bänder
  - words: Zugangs
    kind: procedure
    quality: anterolateralen
  - words: Erguss
    occurrence: 1
    kind: finding
    quality: klarer
  - words: frei
    kind: quality
    site: obere Rezessus
  - words: zentriert
    kind: quality
    site: Patella
  - words: Lappenriss
    kind: diagnosis
    site: medialen Kompartiment; Hinterhorn; Innenmeniskus
    quality: eingeschlagener
  - words: Riss
    kind: diagnosis
  - words: durchbluteten
    kind: quality
    polarity: negated
    site: Zone
  - words: Naht
    kind: procedure
    polarity: negated
  - words: Teilresektion
    kind: procedure
    quality: Sparsame; Stanze
    severity: severe
  - words: Glätten
    kind: procedure
    quality: Shaver
  - words: stabil
    occurrence: 2
    kind: quality
    site: Randleiste
  - words: Knorpelschaden
    kind: diagnosis
    site: medialen Femurkondylus
    value: zweiten
  - words: intakt
    kind: quality
    site: Vorderes; hinteres Kreuzband
  - words: unauffällig
    kind: quality
    site: Außenmeniskus
  - words: freien Gelenkkörper
    kind: finding
    polarity: negated
  - words: Spülung
    kind: procedure
  - words: Einzelknopfnähte
    kind: procedure
  - words: Wickelung
    kind: procedure
    quality: elastische
  - words: Belastung
    kind: procedure
    quality: Schmerzabhängige
  - words: Unterarmgehstützen
    kind: procedure
  - words: Enoxaparin
    kind: drug
    dose: 40 mg
    frequency: einmal; täglich
    route: subkutan
    time: bis zur Vollbelastung
  - words: Naproxen
    kind: drug
    time: für fünf Tage
    dose: 500 mg
    frequency: morgens; abends
    severity: severe
  - words: Fadenzug
    kind: procedure
    time: nach zwölf Tagen
  - words: Physiotherapie
    kind: procedure
    time: Ab morgen
  - words: Kräftigung
    kind: procedure
    site: Quadrizeps
  - words: Beugung
    kind: term
    quality: freigegeben
  - words: Orthese
    kind: procedure
    polarity: negated
  - words: Fieber
    kind: finding
    uncertain: true
  - words: Wadenschmerz
    kind: finding
    site: Wade
    uncertain: true
  - words: Erguss
    occurrence: 2
    kind: finding
    quality: prallem
    uncertain: true
  - words: Vorstellung
    kind: procedure
    time: umgehende
  - words: Kniende
    kind: term
    time: in sechs Wochen
