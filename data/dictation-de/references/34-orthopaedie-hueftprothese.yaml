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
facts:
  - words: Koxarthrose
    kind: diagnosis
    side: right
    quality: Fortgeschrittene
  - words: Hüfttotalendoprothese
    kind: procedure
    side: right
    quality: Zementfreie
    severity: severe
  - words: 71-jährigen
    kind: term
    value: 71-jährigen
  - words: Gehstrecke
    kind: finding
    quality: gesunken
    value: 200 Meter
  - words: Schmerzmitteln
    kind: drug
  - words: Physiotherapie
    kind: procedure
  - words: Nachtschmerz
    kind: finding
  - words: Luxation
    kind: diagnosis
    uncertain: true
  - words: Infektion
    kind: diagnosis
    uncertain: true
  - words: Nervenschaden
    kind: diagnosis
    uncertain: true
  - words: Beinlängendifferenz
    kind: finding
    uncertain: true
  - words: aufgeklärt
    kind: procedure
  - words: Metallallergie
    kind: allergy
    polarity: negated
  - words: Rückenlage
    kind: procedure
  - words: Spinalanästhesie
    occurrence: 1
    kind: procedure
  - words: Cefazolin
    kind: drug
    time: Vor dem Schnitt
    dose: 2 g
    route: intravenös
  - words: Tranexamsäure
    kind: drug
    time: Vor dem Schnitt
    dose: 1 g
    route: intravenös
    severity: severe
  - words: Zugang
    kind: procedure
    site: Muskelintervall
    quality: Anterolateraler
  - words: Abduktoren
    kind: anatomy
    action: geschont
  - words: Eröffnen
    kind: procedure
    site: Kapsel
  - words: Osteotomie
    kind: procedure
    site: Schenkelhalses
  - words: Kopfes
    kind: anatomy
    quality: entrundeten; knorpelfreien
    action: Entfernen
  - words: Pfanne
    kind: anatomy
    action: Darstellen
  - words: Osteophyten
    kind: finding
    action: Abtragen
  - words: Fräsen
    kind: procedure
    site: Knochen
  - words: Titanpfanne
    kind: procedure
    quality: fest
    value: '52'
  - words: Schrauben
    kind: term
    polarity: negated
  - words: Inlays
    kind: procedure
    quality: Polyethylen
  - words: Umlagern
    kind: procedure
    site: Beines
  - words: Aufraspeln
    kind: procedure
    site: Markraums
  - words: Probereposition
    kind: procedure
  - words: zu lang
    kind: quality
    site: Bein
  - words: Kopf
    kind: procedure
    quality: kurzen
    action: Wechsel
  - words: Beinlänge
    kind: finding
    quality: gleiche
  - words: Luxationsneigung
    kind: finding
    polarity: negated
  - words: Originalschaftes
    kind: procedure
  - words: Keramikkopfes
    kind: procedure
    value: 32 mm
  - words: Durchleuchtung
    kind: procedure
    quality: regelrechte
  - words: Fissur
    kind: finding
    polarity: negated
  - words: Spülung
    kind: procedure
  - words: Drainage
    kind: procedure
    polarity: negated
  - words: Verschluss
    kind: procedure
    quality: schichtweiser
  - words: Klammernaht
    kind: procedure
  - words: Blutverlust
    kind: finding
    value: 350 ml
  - words: Blutdruck
    kind: vital
    value: 128/72 mmHg
  - words: Puls
    kind: vital
    value: '68'
    severity: severe
  - words: Sättigung
    kind: vital
    value: 97 %
    severity: severe
  - words: Verband
    kind: procedure
    quality: trocken
  - words: weich
    kind: quality
    site: Oberschenkel
  - words: Spinalanästhesie
    occurrence: 2
    kind: procedure
    quality: Abklingen
  - words: heben und senken
    kind: finding
    side: right
    site: Fuß
    quality: kräftig
  - words: Fußpulse
    kind: finding
    quality: tastbar
  - words: Taubheitsgefühl
    kind: finding
    polarity: negated
  - words: Übelkeit
    kind: finding
    polarity: negated
  - words: Mobilisation
    kind: procedure
    time: heute
  - words: Vollbelastung
    kind: procedure
  - words: Rivaroxaban
    kind: drug
    time: für fünf Wochen
    dose: 10 mg
    frequency: einmal; täglich
    severity: severe
  - words: erste Gabe
    kind: drug
    time: acht Stunden nach der Operation
  - words: Oxycodon
    kind: drug
    quality: retardiert
    dose: 10 mg
    frequency: alle zwölf Stunden
  - words: Blutbild
    kind: laboratory
    time: morgen
  - words: Röntgenkontrolle
    kind: procedure
    time: dritten Tag
