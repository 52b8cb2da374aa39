language: de
script: |
  Sehr geehrter Herr Kollege, Ihr 69-jähriger Patient wurde vom 2. Februar bis zum 13. Februar 2026 bei uns
  behandelt. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Adenokarzinom des Colon sigmoideum. {command: neue Zeile}
  Nebendiagnosen {command: Doppelpunkt} Chronische Niereninsuffizienz, Adipositas, Zustand nach tiefer
  Beinvenenthrombose {#seite: rechts} vor vier Jahren. {command: neue Zeile}
  Therapie {command: Doppelpunkt} Laparoskopische onkologische Sigmaresektion am Tag nach der Aufnahme.
  {command: neuer Absatz}
  Der Tumor war bei einer Vorsorgekoloskopie aufgefallen. Beschwerden bestanden nicht. Im CT von Thorax und Abdomen
  fanden sich keine Fernmetastasen. In der Familie ist kein Darmkrebs bekannt. {command: neuer Absatz}
  {#histo}Der Eingriff verlief ohne Komplikationen, ein Stoma musste nicht angelegt werden. Der Periduralkatheter
  wurde am dritten Tag entfernt, am selben Tag setzte der Stuhlgang ein. Am {correction: vierten | nein, am |
  fünften} Tag kam es zu Fieber bis 38,5 °C und einem Anstieg des CRP auf 140 mg/l. Eine Anastomoseninsuffizienz
  konnten wir im CT ausschließen. Ursache war ein oberflächlicher Wundinfekt an der Bergestelle im linken
  Unterbauch, den wir am Bett eröffnet und täglich gespült haben. Antibiotika waren nicht erforderlich. Das
  Kreatinin stieg nach der Kontrastmittelgabe vorübergehend auf 1,9 mg/dl und lag zuletzt wieder bei 1,4 mg/dl. Bei
  Entlassung ist der Patient fieberfrei, voll mobil und verträgt normale Kost. Die Wunde granuliert sauber.
  {command: neuer Absatz}
  {#hist: Histologie {command: Doppelpunkt} Mäßig differenziertes Karzinom von 4 cm mit Einwachsen in das umgebende
  Fettgewebe. Zwei von {correction: 18 | Entschuldigung, von | 21} Lymphknoten sind befallen. Die Resektionsränder
  sind tumorfrei. {command: neuer Absatz}} Die Tumorkonferenz empfiehlt eine adjuvante Chemotherapie mit Capecitabin
  und Oxaliplatin, deren Dosis an die Nierenfunktion angepasst werden muss. Sie soll nach Abschluss der Wundheilung
  beginnen, spätestens acht Wochen nach der Operation. Den Verbandwechsel übernimmt alle zwei Tage ein Pflegedienst.
  Wir bitten, Enoxaparin 40 mg einmal täglich subkutan bis vier Wochen nach dem Eingriff weiterzugeben und dabei die
  Thrombozyten zu kontrollieren. Gegen Schmerzen genügt Paracetamol 1 g bis zu dreimal täglich. Bitte keine
  nichtsteroidalen Antirheumatika. {command: neuer Absatz}
  Labor bei Entlassung {command: Doppelpunkt} Hämoglobin 11,8 g/dl, CRP 22 mg/l, Kalium 4,7 mmol/l. Leukozyten und
  Thrombozyten liegen im Normbereich. {command: neuer Absatz}
  Lasten über 10 kg soll der Patient sechs Wochen lang meiden. Duschen ist erlaubt, Baden noch nicht. Seinen beiden
  Söhnen haben wir zu einer vorgezogenen Darmspiegelung geraten.
  {change #seite: Die alte Thrombose bei den Nebendiagnosen war übrigens links, nicht rechts. | links}
  {move #hist #histo: Und ziehen Sie die Histologie bitte einen Absatz hoch, vor den Verlauf nach dem Eingriff.}
  {command: neuer Absatz}
  Mit kollegialem Gruß
facts:
  - words: 69-jähriger
    kind: term
    value: 69-jähriger
  - words: 2. Februar
    kind: term
    time: 2. Februar
  - words: 13. Februar 2026
    kind: term
    time: 13. Februar 2026
  - words: Adenokarzinom
    kind: diagnosis
    site: Colon sigmoideum
  - words: Niereninsuffizienz
    kind: diagnosis
    site: Niere
    quality: Chronische
  - words: Adipositas
    kind: diagnosis
  - words: tiefer Beinvenenthrombose
    kind: diagnosis
    side: left
    time: Zustand nach vor vier Jahren
  - words: Laparoskopische
    kind: procedure
  - words: Sigmaresektion
    kind: procedure
    site: Sigma
    quality: onkologische
    time: am Tag nach der Aufnahme
  - words: Tumor
    kind: diagnosis
  - words: Vorsorgekoloskopie
    kind: procedure
  - words: Beschwerden
    kind: finding
    polarity: negated
  - words: CT
    occurrence: 1
    kind: procedure
    site: Thorax; Abdomen
  - words: Fernmetastasen
    kind: diagnosis
    polarity: negated
  - words: Darmkrebs
    kind: diagnosis
    polarity: negated
    person: family
    time: bekannt
  - words: Histologie
    kind: procedure
  - words: Karzinom
    kind: diagnosis
    quality: Mäßig; differenziertes
    value: 4 cm
    severity: severe
  - words: Einwachsen
    kind: finding
    site: Fettgewebe
  - words: Lymphknoten
    kind: finding
    value: Zwei von 21
    quality: befallen
  - words: tumorfrei
    kind: quality
    site: Resektionsränder
  - words: Komplikationen
    kind: finding
    polarity: negated
  - words: Stoma
    kind: procedure
    polarity: negated
  - words: Periduralkatheter
    kind: procedure
    time: dritten Tag
    action: entfernt
  - words: Stuhlgang
    kind: finding
  - words: Fieber
    kind: finding
    time: fünften Tag
    value: 38,5 °C
  - words: CRP
    occurrence: 1
    kind: laboratory
    quality: Anstieg
    value: 140 mg/l
  - words: Anastomoseninsuffizienz
    kind: diagnosis
    polarity: negated
  - words: CT
    occurrence: 2
    kind: procedure
  - words: eröffnet
    kind: procedure
  - words: Wundinfekt
    kind: diagnosis
    side: left
    site: Unterbauch
    quality: oberflächlicher
  - words: gespült
    kind: procedure
    frequency: täglich
  - words: Antibiotika
    kind: drug
    polarity: negated
  - words: Kreatinin
    kind: laboratory
    value: 1,9 mg/dl; 1,4 mg/dl
  - words: Kontrastmittelgabe
    kind: term
  - words: fieberfrei
    kind: finding
  - words: mobil
    kind: quality
  - words: Kost
    kind: finding
    quality: normale; verträgt
  - words: Wunde
    kind: finding
    quality: granuliert; sauber
  - words: Tumorkonferenz
    kind: procedure
  - words: Chemotherapie
    kind: procedure
    quality: adjuvante
    severity: severe
  - words: Capecitabin
    kind: drug
    severity: severe
  - words: Oxaliplatin
    kind: drug
    severity: severe
  - words: Nierenfunktion
    kind: laboratory
    action: angepasst
    severity: severe
  - words: Wundheilung
    kind: finding
    time: nach Abschluss
  - words: beginnen
    kind: term
    time: spätestens acht Wochen nach der Operation
  - words: Verbandwechsel
    kind: procedure
    frequency: alle zwei Tage
  - words: Enoxaparin
    kind: drug
    time: bis vier Wochen
    dose: 40 mg
    frequency: einmal; täglich
    route: subkutan
    action: weiterzugeben
    severity: severe
  - words: Thrombozyten
    occurrence: 1
    kind: laboratory
    action: kontrollieren
  - words: Schmerzen
    kind: finding
  - words: Paracetamol
    kind: drug
    dose: 1 g
    frequency: dreimal; täglich
  - words: nichtsteroidalen Antirheumatika
    kind: drug
    polarity: negated
  - words: Hämoglobin
    kind: laboratory
    value: 11,8 g/dl
  - words: CRP
    occurrence: 2
    kind: laboratory
    value: 22 mg/l
    severity: severe
  - words: Kalium
    kind: laboratory
    value: 4,7 mmol/l
    severity: severe
  - words: Leukozyten
    kind: laboratory
    quality: im Normbereich
  - words: Thrombozyten
    occurrence: 2
    kind: laboratory
    quality: im Normbereich
  - words: Lasten
    kind: term
    value: über 10 kg
    time: sechs Wochen
    action: meiden
  - words: Duschen
    kind: term
    quality: erlaubt
  - words: Baden
    kind: term
    polarity: negated
  - words: Darmspiegelung
    kind: procedure
    person: son
    quality: vorgezogenen
