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
