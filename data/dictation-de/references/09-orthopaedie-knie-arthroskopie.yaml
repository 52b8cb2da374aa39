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
