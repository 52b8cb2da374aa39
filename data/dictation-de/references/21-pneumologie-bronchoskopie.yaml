language: de
script: |
  Flexible Bronchoskopie bei zentraler Raumforderung rechts und blutigem Auswurf. Der Patient ist 68 Jahre alt und
  ehemaliger Raucher. Clopidogrel ist seit sieben Tagen pausiert. {command: neuer Absatz}
  Rachenanästhesie mit Lidocain, Sedierung mit Midazolam {correction: 5 mg | nein, | 3 mg} intravenös, Sauerstoff
  über die Nasensonde. Die Stimmbänder sind seitengleich beweglich. Die Trachea ist frei, die Hauptkarina scharf.
  Das linke Bronchialsystem ist bis in die Subsegmente einsehbar und ohne Tumornachweis. Rechts wird der
  Oberlappenbronchus durch einen höckerigen, leicht blutenden Tumor fast vollständig verlegt. Mittellappen und
  Unterlappen sind offen. Entnahme von sechs Zangenbiopsien. Die anschließende Blutung steht nach Spülung mit kalter
  Kochsalzlösung und verdünntem Adrenalin. Die Sättigung fiel zu keinem Zeitpunkt unter 93 %.
  {command: neuer Absatz}
  Endobronchialer Ultraschall {command: Doppelpunkt} Unterhalb der Karina liegt ein runder, echoarmer Lymphknoten
  von 18 mm, der dreimal punktiert wird. Links neben der Trachea keine vergrößerten Lymphknoten. Das Material geht
  in die Zytologie, zusätzlich Bronchialsekret auf Bakterien und Mykobakterien. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Dringender Verdacht auf ein zentrales Bronchialkarzinom des rechten
  Oberlappens. Die Histologie steht aus. {command: neue Zeile}
  Zwei Stunden nüchtern lassen. Clopidogrel ab übermorgen wieder geben, sofern kein Blut mehr abgehustet wird. MRT
  des Schädels und Lungenfunktion sind angemeldet, Besprechung in der Tumorkonferenz am Mittwoch.
