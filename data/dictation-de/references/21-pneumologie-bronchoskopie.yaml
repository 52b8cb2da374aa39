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
facts:
  - words: Bronchoskopie
    kind: procedure
    quality: Flexible
  - words: Raumforderung
    kind: finding
    side: right
    quality: zentraler
  - words: Auswurf
    kind: finding
    quality: blutigem
  - words: 68 Jahre alt
    kind: term
    value: 68 Jahre alt
  - words: Raucher
    kind: finding
    time: ehemaliger
  - words: Clopidogrel
    occurrence: 1
    kind: drug
    time: seit sieben Tagen
    action: pausiert
  - words: Rachenanästhesie
    kind: procedure
    site: Rachen
  - words: Lidocain
    kind: drug
    severity: severe
  - words: Sedierung
    kind: procedure
  - words: Midazolam
    kind: drug
    dose: 3 mg
    route: intravenös
    severity: severe
  - words: Sauerstoff
    kind: drug
    route: Nasensonde
    severity: severe
  - words: beweglich
    kind: quality
    site: Stimmbänder
    quality: seitengleich
  - words: frei
    kind: quality
    site: Trachea
  - words: scharf
    kind: quality
    site: Hauptkarina
  - words: einsehbar
    kind: quality
    side: left
    site: Bronchialsystem; Subsegmente
  - words: Tumornachweis
    kind: finding
    polarity: negated
    side: left
    site: Bronchialsystem
  - words: Tumor
    kind: diagnosis
    side: right
    site: Oberlappenbronchus
    quality: höckerigen; leicht blutenden
    severity: severe
  - words: verlegt
    kind: finding
    side: right
    site: Oberlappenbronchus
    quality: fast vollständig
    severity: severe
  - words: offen
    kind: quality
    site: Mittellappen; Unterlappen
  - words: Zangenbiopsien
    kind: procedure
    value: sechs
  - words: Blutung
    kind: finding
    quality: steht
  - words: Spülung
    kind: procedure
  - words: Kochsalzlösung
    kind: drug
  - words: Adrenalin
    kind: drug
  - words: Sättigung
    kind: vital
    polarity: negated
    value: unter 93 %
  - words: Ultraschall
    kind: procedure
    quality: Endobronchialer
  - words: Lymphknoten
    occurrence: 1
    kind: finding
    site: Unterhalb der Karina
    quality: runder; echoarmer
    value: 18 mm
  - words: punktiert
    kind: procedure
    frequency: dreimal
  - words: vergrößerten
    kind: quality
    polarity: negated
    side: left
    site: Trachea; Lymphknoten
  - words: Zytologie
    kind: procedure
  - words: Bronchialsekret
    kind: finding
    site: Bronchus
  - words: Mykobakterien
    kind: laboratory
    uncertain: true
  - words: Bakterien
    kind: laboratory
    uncertain: true
  - words: Bronchialkarzinom
    kind: diagnosis
    side: right
    site: Bronchus; Oberlappens
    quality: zentrales
    uncertain: true
  - words: Histologie
    kind: procedure
    quality: steht aus
  - words: nüchtern
    kind: quality
    time: Zwei Stunden
  - words: Clopidogrel
    occurrence: 2
    kind: drug
    time: ab übermorgen
    action: wieder geben
  - words: Blut
    kind: finding
    polarity: negated
    uncertain: true
    quality: abgehustet
  - words: MRT
    kind: procedure
    site: Schädels
  - words: Lungenfunktion
    kind: procedure
  - words: Tumorkonferenz
    kind: procedure
    time: Mittwoch
