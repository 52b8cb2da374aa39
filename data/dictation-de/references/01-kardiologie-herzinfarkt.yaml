language: de
script: |
  Sehr geehrte Frau Kollegin, wir berichten über den 64-jährigen Patienten, der sich vom 3. März bis zum 10. März
  2026 in unserer stationären Behandlung befand. {command: neuer Absatz}
  Diagnosen {command: Doppelpunkt}
  {command: Spiegelstrich} Akuter Hebungsinfarkt der Hinterwand bei koronarer Zweigefäßerkrankung
  {command: Spiegelstrich} Paroxysmales Vorhofflimmern, Erstdiagnose
  {command: Spiegelstrich} Diabetes mellitus Typ 2
  {command: Spiegelstrich} Arterielle Hypertonie{#dx} {command: neuer Absatz}
  {#vor}Anamnese: Der Patient erwachte am Aufnahmetag gegen {correction: 4 Uhr | nein, gegen | 5 Uhr} mit einem
  heftigen Druck hinter dem Brustbein, der in den Unterkiefer und in den linken Arm ausstrahlte. Dazu bestanden
  Übelkeit und Kaltschweißigkeit, jedoch keine Luftnot und keine Synkope. Schon in den zwei Wochen zuvor habe er
  beim Treppensteigen mehrfach stehen bleiben müssen. Der Notarzt gab 250 mg ASS und 5000 Einheiten Heparin
  intravenös. Der Vater ist mit 58 Jahren an einem Herzinfarkt verstorben, die Schwester hat einen Diabetes. Der
  Patient raucht seit 40 Jahren etwa eine Schachtel am Tag. {command: neuer Absatz}
  Aufnahmebefund: Wacher, blasser Patient in reduziertem Allgemeinzustand. Blutdruck 105/65 mmHg, Herzfrequenz 54
  pro Minute, Sauerstoffsättigung 95 % unter Raumluft. Herztöne rein, kein Herzgeräusch. Lunge beidseits frei
  belüftet, keine Rasselgeräusche. Keine gestauten Halsvenen, keine Beinödeme. Die Fußpulse sind seitengleich
  tastbar. {command: neuer Absatz}
  {#allergie: Allergien: Unter Amoxicillin trat vor Jahren ein Exanthem auf. Eine Kontrastmittelallergie ist nicht
  bekannt. {command: neuer Absatz}} Labor: Troponin bei Aufnahme deutlich erhöht, Kreatinin 1,1 mg/dl, Kalium
  {correction: 3,4 | äh, Entschuldigung, | 4,3} mmol/l, Hämoglobin 14,2 g/dl, LDL-Cholesterin 162 mg/dl, HbA1c 7,8
  %. Die Schilddrüsenwerte waren normal. {command: neuer Absatz}
  Röntgen Thorax {command: Doppelpunkt} Normal großes Herz, keine Stauung, kein Infiltrat und kein Pleuraerguss.
  Etwas Kalk im Aortenbogen. {command: neuer Absatz}
  Verlauf: Bei Hebungen über der Hinterwand erfolgte die sofortige Koronarangiographie über die rechte Arteria
  radialis. Die rechte Kranzarterie war im mittleren Drittel thrombotisch verschlossen und wurde mit zwei
  medikamentenbeschichteten Stents versorgt. Daneben zeigte sich eine Stenose des Ramus circumflexus von etwa 70 %,
  die wir zunächst belassen haben. Der Hauptstamm war frei. Nach dem Eingriff war der Patient rasch beschwerdefrei.
  An der Punktionsstelle kam es zu keiner Nachblutung. Am zweiten Tag trat auf der Überwachungsstation ein
  tachykardes Vorhofflimmern auf, das nach sechs Stunden spontan in den Sinusrhythmus umsprang. Wir haben deshalb
  eine orale Antikoagulation begonnen. Höhergradige Blockierungen oder ventrikuläre Tachykardien sahen wir nicht.
  {delete: Ein Langzeit-EKG steht noch aus. | Letzten Satz streichen.} Echokardiographisch fand sich eine
  Hypokinesie der Hinterwand bei einer Ejektionsfraktion von 48 %, kein Thrombus und kein Perikarderguss. Metformin
  wurde wegen der Kontrastmittelgabe für zwei Tage pausiert und bei stabiler Nierenfunktion wieder angesetzt. Die
  Ehefrau berichtete von nächtlichen Atempausen, sodass möglicherweise zusätzlich eine Schlafapnoe vorliegt. Zuletzt
  konnte der Patient zwei Stockwerke ohne Angina pectoris steigen.
  {add #dx: Äh, oben bei den Diagnosen bitte hinter der Hypertonie noch ergänzen: und Hypercholesterinämie. | und
  Hypercholesterinämie} {command: neuer Absatz}
  Medikation bei Entlassung {command: Doppelpunkt} {command: neue Zeile}
  Apixaban 5 mg 1-0-1 {command: neue Zeile}
  Clopidogrel 75 mg 1-0-0 für zwölf Monate {command: neue Zeile}
  Atorvastatin {#statin: 40 mg} 0-0-1 {command: neue Zeile}
  Bisoprolol {correction: 5 mg | nein, | 2,5 mg} 1-0-0 {command: neue Zeile}
  Ramipril 2,5 mg 1-0-0 {command: neue Zeile}
  Metformin 1000 mg 1-0-1 {command: neue Zeile}
  Pantoprazol 20 mg 1-0-0 {command: neuer Absatz}
  Empfehlungen: ASS wurde am Entlassungstag beendet und soll nicht weiter verordnet werden. Clopidogrel darf ohne
  Rücksprache mit uns keinesfalls unterbrochen werden, auch nicht vor zahnärztlichen Eingriffen. Auf diesen Punkt
  haben wir den Patienten ausdrücklich hingewiesen. Wir bitten um Kontrolle von Blutbild, Kreatinin und Kalium in
  einer Woche sowie der Blutfette und Leberwerte in sechs Wochen. Angestrebt wird ein LDL-Cholesterin unter 55
  mg/dl.
  {change #statin: Ach so, dann reicht das Statin nicht, machen Sie beim Atorvastatin bitte 80 mg daraus. | 80 mg}
  Die Behandlung der verbliebenen Stenose ist für den 14. April 2026 geplant. Eine Anschlussheilbehandlung ist
  beantragt, ein Rauchstopp wurde dringend angeraten. Bitte veranlassen Sie ambulant eine Polygraphie. Bei erneutem
  Brustschmerz oder Teerstuhl soll sofort der Rettungsdienst gerufen werden.
  {move #allergie #vor: Und den Absatz mit den Allergien setzen Sie bitte vor die Anamnese.} {command: neuer Absatz}
  Mit freundlichen kollegialen Grüßen
facts:
  - words: 64-jährigen
    kind: term
    value: 64-jährigen
  - words: 3. März
    kind: term
    time: 3. März
  - words: 10. März 2026
    kind: term
    time: 10. März 2026
  - words: Hebungsinfarkt
    kind: diagnosis
    site: Hinterwand
    quality: Akuter
    severity: severe
  - words: Zweigefäßerkrankung
    kind: diagnosis
    site: koronarer
    severity: severe
  - words: Vorhofflimmern
    occurrence: 1
    kind: diagnosis
    quality: Paroxysmales
    severity: severe
  - words: Diabetes mellitus Typ 2
    kind: diagnosis
    severity: severe
  - words: Arterielle Hypertonie
    kind: diagnosis
  - words: Hypercholesterinämie
    kind: diagnosis
  - words: Amoxicillin
    kind: allergy
    time: vor Jahren
  - words: Exanthem
    kind: finding
  - words: Kontrastmittelallergie
    kind: allergy
    polarity: negated
    time: bekannt
  - words: Druck
    kind: finding
    site: hinter dem Brustbein
    quality: heftigen
    time: 5 Uhr
  - words: ausstrahlte
    kind: finding
    side: left
    site: Unterkiefer; Arm
  - words: Übelkeit
    kind: finding
  - words: Kaltschweißigkeit
    kind: finding
  - words: Luftnot
    kind: finding
    polarity: negated
  - words: Synkope
    kind: finding
    polarity: negated
  - words: stehen bleiben
    kind: finding
    quality: Treppensteigen
    time: zwei Wochen zuvor
  - words: ASS
    occurrence: 1
    kind: drug
    dose: 250 mg
    route: intravenös
  - words: Heparin
    kind: drug
    dose: 5000 Einheiten
    route: intravenös
    severity: severe
  - words: Herzinfarkt
    kind: diagnosis
    person: father
    site: Myokard
    time: 58 Jahren
  - words: verstorben
    kind: finding
    person: father
    severity: severe
  - words: Diabetes
    occurrence: 2
    kind: diagnosis
    person: sister
    severity: severe
  - words: raucht
    kind: finding
    time: seit 40 Jahren
    value: eine Schachtel
    frequency: am Tag
  - words: Wacher
    kind: quality
  - words: blasser
    kind: finding
  - words: Allgemeinzustand
    kind: finding
    quality: reduziertem
  - words: Blutdruck
    kind: vital
    value: 105/65 mmHg
    severity: severe
  - words: Herzfrequenz
    kind: vital
    value: 54 pro Minute
    severity: severe
  - words: Sauerstoffsättigung
    kind: vital
    value: 95 %
    quality: Raumluft
  - words: Herztöne
    kind: finding
    quality: rein
  - words: Herzgeräusch
    kind: finding
    polarity: negated
  - words: belüftet
    kind: quality
    side: both
    site: Lunge
  - words: Rasselgeräusche
    kind: finding
    polarity: negated
  - words: gestauten Halsvenen
    kind: finding
    polarity: negated
    site: Vena jugularis
  - words: Beinödeme
    kind: finding
    polarity: negated
    site: Bein
  - words: Fußpulse
    kind: finding
    quality: seitengleich; tastbar
  - words: Troponin
    kind: laboratory
    quality: erhöht
  - words: Kreatinin
    occurrence: 1
    kind: laboratory
    value: 1,1 mg/dl
    severity: severe
  - words: Kalium
    occurrence: 1
    kind: laboratory
    value: 4,3 mmol/l
    severity: severe
  - words: Hämoglobin
    kind: laboratory
    value: 14,2 g/dl
    severity: severe
  - words: LDL-Cholesterin
    occurrence: 1
    kind: laboratory
    value: 162 mg/dl
    severity: severe
  - words: HbA1c
    kind: laboratory
    value: 7,8 %
    severity: severe
  - words: Schilddrüsenwerte
    kind: laboratory
    quality: normal
  - words: Röntgen Thorax
    kind: procedure
  - words: Normal großes
    kind: quality
    site: Herz
  - words: Stauung
    kind: finding
    polarity: negated
  - words: Infiltrat
    kind: finding
    polarity: negated
  - words: Pleuraerguss
    kind: finding
    polarity: negated
  - words: Kalk
    kind: finding
    site: Aortenbogen
  - words: Hebungen
    kind: finding
    site: Hinterwand
    severity: severe
  - words: Koronarangiographie
    kind: procedure
    side: right
    site: Arteria radialis
  - words: verschlossen
    kind: finding
    side: right
    site: Kranzarterie; mittleren Drittel
    quality: thrombotisch
  - words: Stents
    kind: procedure
    quality: medikamentenbeschichteten
    value: zwei
  - words: Stenose
    occurrence: 1
    kind: diagnosis
    site: Ramus circumflexus
    value: 70 %
    action: belassen
  - words: frei
    occurrence: 2
    kind: quality
    site: Hauptstamm
  - words: beschwerdefrei
    kind: finding
  - words: Nachblutung
    kind: finding
    polarity: negated
    site: Punktionsstelle
  - words: Vorhofflimmern
    occurrence: 2
    kind: diagnosis
    quality: tachykardes
    time: zweiten Tag
  - words: Sinusrhythmus
    kind: finding
    time: nach sechs Stunden
  - words: orale Antikoagulation
    kind: drug
    action: begonnen
  - words: Blockierungen
    kind: finding
    polarity: negated
    quality: Höhergradige
  - words: ventrikuläre Tachykardien
    kind: diagnosis
    polarity: negated
    site: Ventrikel
  - words: Echokardiographisch
    kind: procedure
  - words: Hypokinesie
    kind: finding
    site: Hinterwand
  - words: Ejektionsfraktion
    kind: laboratory
    value: 48 %
  - words: Thrombus
    kind: finding
    polarity: negated
  - words: Perikarderguss
    kind: finding
    polarity: negated
    site: Perikard
  - words: Metformin
    occurrence: 1
    kind: drug
    action: pausiert; wieder angesetzt
    time: für zwei Tage
    severity: severe
  - words: Kontrastmittelgabe
    kind: procedure
  - words: Nierenfunktion
    kind: laboratory
    quality: stabiler
  - words: Atempausen
    kind: finding
    time: nächtlichen
  - words: Schlafapnoe
    kind: diagnosis
    uncertain: true
  - words: Angina pectoris
    kind: finding
    polarity: negated
  - words: Apixaban
    kind: drug
    dose: 5 mg
    frequency: 1-0-1
    severity: severe
  - words: Clopidogrel
    occurrence: 1
    kind: drug
    time: für zwölf Monate
    dose: 75 mg
    frequency: 1-0-0
    severity: severe
  - words: Atorvastatin
    kind: drug
    dose: 80 mg
    frequency: 0-0-1
    severity: severe
  - words: Bisoprolol
    kind: drug
    dose: 2,5 mg
    frequency: 1-0-0
    severity: severe
  - words: Ramipril
    kind: drug
    dose: 2,5 mg
    frequency: 1-0-0
    severity: severe
  - words: Metformin
    occurrence: 2
    kind: drug
    dose: 1000 mg
    frequency: 1-0-1
    severity: severe
  - words: Pantoprazol
    kind: drug
    dose: 20 mg
    frequency: 1-0-0
    severity: severe
  - words: ASS
    occurrence: 2
    kind: drug
    action: beendet; not weiter
    time: Entlassungstag
  - words: Clopidogrel
    occurrence: 2
    kind: drug
    action: not unterbrochen
    severity: severe
  - words: zahnärztlichen Eingriffen
    kind: procedure
    uncertain: true
  - words: Blutbild
    kind: laboratory
    time: in einer Woche
  - words: Kreatinin
    occurrence: 2
    kind: laboratory
    time: in einer Woche
  - words: Kalium
    occurrence: 2
    kind: laboratory
    time: in einer Woche
  - words: Blutfette
    kind: laboratory
    time: in sechs Wochen
  - words: Leberwerte
    kind: laboratory
    time: in sechs Wochen
  - words: LDL-Cholesterin
    occurrence: 2
    kind: laboratory
    value: unter 55 mg/dl
  - words: Stenose
    occurrence: 2
    kind: diagnosis
    time: für 14. April 2026; geplant
  - words: Anschlussheilbehandlung
    kind: procedure
  - words: Polygraphie
    kind: procedure
  - words: Brustschmerz
    kind: finding
    site: Brust
    uncertain: true
  - words: Rauchstopp
    kind: procedure
  - words: Teerstuhl
    kind: finding
    uncertain: true
  - words: Rettungsdienst
    kind: term
    time: sofort
