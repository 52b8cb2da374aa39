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
