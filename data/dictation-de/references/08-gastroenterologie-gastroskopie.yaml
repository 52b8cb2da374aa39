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
  - words: Nüchternschmerz
    kind: finding
  - words: Teerstuhl
    kind: finding
    frequency: einmaliger
  - words: Diclofenac
    occurrence: 1
    kind: drug
    severity: severe
  - words: Überwachung
    kind: procedure
  - words: Hämoglobin
    kind: laboratory
    value: 10,4 g/dl
    severity: severe
  - words: Sedierung
    kind: procedure
  - words: Propofol
    kind: drug
    dose: 160 mg
    route: intravenös
    severity: severe
  - words: Zwischenfälle
    kind: term
    polarity: negated
  - words: unauffällig
    kind: quality
    site: Speiseröhre
  - words: Varizen
    kind: diagnosis
    polarity: negated
  - words: Refluxläsionen
    kind: finding
    polarity: negated
    quality: Reflux
  - words: Hiatushernie
    kind: diagnosis
    quality: Kleine; axiale
  - words: Sekretsee
    kind: finding
    site: Magen
    quality: klarer
  - words: Hämatin
    kind: finding
    polarity: negated
  - words: gerötet
    kind: quality
    site: Schleimhaut; Antrum
    quality: fleckig
  - words: Erosionen
    kind: finding
  - words: Ulkus
    kind: diagnosis
    site: Vorderwand; Bulbus duodeni
    quality: fibrinbelegtes
    value: 12 mm
  - words: Gefäßstumpf
    kind: finding
    polarity: negated
  - words: Blutung
    kind: finding
    polarity: negated
    quality: aktive
  - words: frei
    kind: quality
    site: absteigende Duodenum
  - words: Biopsien
    kind: procedure
    site: Antrum; Korpus
    value: zwei
  - words: Schnelltest
    kind: procedure
  - words: Helicobacter
    kind: diagnosis
    quality: positiv
    severity: severe
  - words: Ulcus duodeni
    kind: diagnosis
  - words: Blutungsquelle
    kind: finding
    uncertain: true
  - words: Antrumgastritis
    kind: diagnosis
    site: Antrum
    quality: erosive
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
  - words: Eradikation
    occurrence: 1
    kind: procedure
    action: beginnen
    severity: severe
  - words: Histologie
    kind: procedure
  - words: Vierfachtherapie
    kind: procedure
  - words: Bismut
    kind: drug
    time: über zehn Tage
    severity: severe
  - words: Blutbild
    kind: laboratory
    time: morgen
  - words: Fahrzeug
    kind: term
    polarity: negated
    time: heute
  - words: Stuhltest
    kind: procedure
    time: vier Wochen nach Therapieende
  - words: Pantoprazol
    occurrence: 2
    kind: drug
    time: zwei Wochen
    action: pausieren
  - words: Rückenschmerzen
    kind: finding
    site: Rücken
  - words: Paracetamol
    kind: drug
    dose: höchstens 3 g
    frequency: am Tag
