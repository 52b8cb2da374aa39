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
