language: de
script: |
  Operationsbericht. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Fortgeschrittene Koxarthrose rechts. {command: neue Zeile}
  Operation {command: Doppelpunkt} Zementfreie Hüfttotalendoprothese rechts. {command: neuer Absatz}
  Bei der 71-jährigen Patientin ist die Gehstrecke trotz Schmerzmitteln und Physiotherapie auf 200 Meter gesunken,
  es besteht Nachtschmerz. Über Luxation, Infektion, Nervenschaden und Beinlängendifferenz wurde aufgeklärt.
  {#ziel}{command: neuer Absatz}
  Rückenlage, Spinalanästhesie. Vor dem Schnitt Cefazolin 2 g und Tranexamsäure 1 g intravenös. Anterolateraler
  Zugang durch das Muskelintervall, die Abduktoren werden geschont. Nach Eröffnen der Kapsel Osteotomie des
  Schenkelhalses und Entfernen des entrundeten, völlig knorpelfreien Kopfes. Darstellen der Pfanne, Abtragen der
  Osteophyten und schrittweises Fräsen bis auf blutenden Knochen. Einschlagen einer Titanpfanne der Größe
  {correction: 50 | nein, | 52}, die ohne Schrauben fest sitzt. Einsetzen des Inlays aus Polyethylen. Nun Umlagern
  des Beines und Aufraspeln des Markraums. Bei der Probereposition ist das Bein etwas zu lang, deshalb Wechsel auf
  einen kurzen Kopf. Danach gleiche Beinlänge und keine Luxationsneigung. Einbringen des Originalschaftes und eines
  Keramikkopfes von 32 mm. In der Durchleuchtung regelrechte Lage, keine Fissur. Spülung, keine Drainage,
  schichtweiser Verschluss und Klammernaht. Blutverlust etwa 350 ml. {command: neuer Absatz}
  Befund im Aufwachraum {command: Doppelpunkt} Blutdruck 128/72 mmHg, Puls 68, Sättigung 97 %. Der Verband ist
  trocken, der Oberschenkel weich. Nach Abklingen der Spinalanästhesie kann die Patientin den rechten Fuß kräftig
  heben und senken. Die Fußpulse sind tastbar. Kein Taubheitsgefühl, keine Übelkeit. {command: neuer Absatz}
  {#nickel: Eine Metallallergie ist nicht bekannt.} Mobilisation noch heute unter Vollbelastung. Rivaroxaban 10 mg
  einmal täglich für {#dauer: zwei Wochen}, erste Gabe acht Stunden nach der Operation. Oxycodon 10 mg retardiert
  alle zwölf Stunden. Blutbild morgen, Röntgenkontrolle am dritten Tag.
  {change #dauer: Halt, die Thromboseprophylaxe läuft bei der Hüfte ja fünf Wochen, ändern Sie das beim Rivaroxaban.
  | fünf Wochen}
  {move #nickel #ziel: Der Satz mit der Metallallergie soll nach oben, gleich hinter die Aufklärung.}
