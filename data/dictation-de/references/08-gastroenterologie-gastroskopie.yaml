language: de
script: |
  Gastroskopie vom 17. Februar 2026. {command: neuer Absatz}
  Indikation {command: Doppelpunkt} Nüchternschmerz und einmaliger Teerstuhl unter Diclofenac, Hämoglobin 10,4 g/dl.
  {command: neue Zeile}
  Sedierung mit insgesamt {correction: 120 | nein, | 160} mg Propofol intravenös, durchgehende Überwachung, keine
  Zwischenfälle. {command: neuer Absatz}
  Problemloses Einführen des Gerätes unter Sicht. Die Speiseröhre ist unauffällig, keine Varizen, keine
  Refluxläsionen. Kleine axiale Hiatushernie. Im Magen klarer Sekretsee ohne Hämatin. Die Schleimhaut im Antrum ist
  fleckig gerötet und zeigt einzelne Erosionen. An der Vorderwand des Bulbus duodeni findet sich ein 12 mm großes,
  fibrinbelegtes Ulkus ohne Gefäßstumpf und ohne aktive Blutung. Das absteigende Duodenum ist frei. Je zwei Biopsien
  aus Antrum und Korpus. Der Schnelltest auf Helicobacter ist positiv. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Ulcus duodeni als wahrscheinliche Blutungsquelle, erosive Antrumgastritis.
  {command: neuer Absatz}
  Diclofenac bitte absetzen. Pantoprazol 40 mg zweimal täglich vor dem Essen. {delete: Dazu Clarithromycin. | Nein,
  streichen Sie das.} Die Eradikation beginnen wir nach Eingang der Histologie als Vierfachtherapie mit Bismut über
  zehn Tage. Blutbild morgen früh. Der Patient darf heute kein Fahrzeug führen. {command: neue Zeile}
  Der Erfolg der Eradikation soll frühestens vier Wochen nach Therapieende mit einem Stuhltest geprüft werden,
  Pantoprazol dafür zwei Wochen vorher pausieren. Für die Rückenschmerzen vorerst nur Paracetamol, höchstens 3 g am
  Tag.
facts:
  - words: Gastroskopie
    kind: procedure
    time: 17. Februar 2026
    severity: relevant
  - words: Nüchternschmerz
    kind: finding
    severity: relevant
  - words: Teerstuhl
    kind: finding
    frequency: einmaliger
    severity: severe
  - words: Diclofenac
    occurrence: 1
    kind: drug
    severity: severe
  - words: Überwachung
    kind: procedure
    severity: relevant
  - words: Hämoglobin
    kind: laboratory
    value: 10,4 g/dl
    severity: severe
  - words: Sedierung
    kind: procedure
    severity: relevant
  - words: Propofol
    kind: drug
    dose: 160 mg
    route: intravenös
    severity: severe
  - words: Zwischenfälle
    kind: term
    polarity: negated
    severity: relevant
  - words: unauffällig
    kind: quality
    site: Speiseröhre
    severity: relevant
  - words: Varizen
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Refluxläsionen
    kind: finding
    polarity: negated
    quality: Reflux
    severity: relevant
  - words: Hiatushernie
    kind: diagnosis
    quality: Kleine; axiale
    severity: relevant
  - words: Sekretsee
    kind: finding
    site: Magen
    quality: klarer
    severity: relevant
  - words: Hämatin
    kind: finding
    polarity: negated
    severity: relevant
  - words: gerötet
    kind: quality
    site: Schleimhaut; Antrum
    quality: fleckig
    severity: relevant
  - words: Erosionen
    kind: finding
    severity: relevant
  - words: Ulkus
    kind: diagnosis
    site: Vorderwand; Bulbus duodeni
    quality: fibrinbelegtes
    value: 12 mm
    severity: severe
  - words: Gefäßstumpf
    kind: finding
    polarity: negated
    severity: severe
  - words: Blutung
    kind: finding
    polarity: negated
    quality: aktive
    severity: severe
  - words: frei
    kind: quality
    site: absteigende Duodenum
    severity: relevant
  - words: Biopsien
    kind: procedure
    site: Antrum; Korpus
    value: zwei
    severity: relevant
  - words: Schnelltest
    kind: procedure
    severity: relevant
  - words: Helicobacter
    kind: diagnosis
    quality: positiv
    severity: severe
  - words: Ulcus duodeni
    kind: diagnosis
    severity: severe
  - words: Blutungsquelle
    kind: finding
    uncertain: true
    severity: relevant
  - words: Antrumgastritis
    kind: diagnosis
    site: Antrum
    quality: erosive
    severity: relevant
  - words: Diclofenac
    occurrence: 2
    kind: drug
    action: absetzen
    severity: severe
  - words: Pantoprazol
    occurrence: 1
    kind: drug
    dose: 40 mg
    frequency: zweimal; täglich; vor dem Essen
    severity: severe
  - words: Eradikation
    occurrence: 1
    kind: procedure
    action: beginnen
    severity: severe
  - words: Histologie
    kind: procedure
    severity: relevant
  - words: Vierfachtherapie
    kind: procedure
    severity: relevant
  - words: Bismut
    kind: drug
    time: über zehn Tage
    severity: severe
  - words: Blutbild
    kind: laboratory
    time: morgen
    severity: relevant
  - words: Fahrzeug
    kind: term
    polarity: negated
    time: heute
    severity: severe
  - words: Stuhltest
    kind: procedure
    time: vier Wochen nach Therapieende
    severity: relevant
  - words: Pantoprazol
    occurrence: 2
    kind: drug
    time: zwei Wochen
    action: pausieren
    severity: severe
  - words: Rückenschmerzen
    kind: finding
    site: Rücken
    severity: relevant
  - words: Paracetamol
    kind: drug
    dose: höchstens 3 g
    frequency: am Tag
    severity: severe
