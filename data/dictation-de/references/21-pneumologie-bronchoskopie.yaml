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
    severity: relevant
  - words: Raumforderung
    kind: finding
    side: right
    quality: zentraler
    severity: severe
  - words: Auswurf
    kind: finding
    quality: blutigem
    severity: relevant
  - words: 68 Jahre alt
    kind: term
    value: 68 Jahre alt
    severity: relevant
  - words: Raucher
    kind: finding
    time: ehemaliger
    severity: relevant
  - words: Clopidogrel
    occurrence: 1
    kind: drug
    time: seit sieben Tagen
    action: pausiert
    severity: severe
  - words: Rachenanästhesie
    kind: procedure
    site: Rachen
    severity: relevant
  - words: Lidocain
    kind: drug
    severity: severe
  - words: Sedierung
    kind: procedure
    severity: relevant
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
    severity: relevant
  - words: frei
    kind: quality
    site: Trachea
    severity: relevant
  - words: scharf
    kind: quality
    site: Hauptkarina
    severity: relevant
  - words: einsehbar
    kind: quality
    side: left
    site: Bronchialsystem; Subsegmente
    severity: relevant
  - words: Tumornachweis
    kind: finding
    polarity: negated
    side: left
    site: Bronchialsystem
    severity: severe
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
    severity: relevant
  - words: Zangenbiopsien
    kind: procedure
    value: sechs
    severity: relevant
  - words: Blutung
    kind: finding
    quality: steht
    severity: severe
  - words: Spülung
    kind: procedure
    severity: relevant
  - words: Kochsalzlösung
    kind: drug
    severity: severe
  - words: Adrenalin
    kind: drug
    severity: severe
  - words: Sättigung
    kind: vital
    polarity: negated
    value: unter 93 %
    severity: severe
  - words: Ultraschall
    kind: procedure
    quality: Endobronchialer
    severity: relevant
  - words: Lymphknoten
    occurrence: 1
    kind: finding
    site: Unterhalb der Karina
    quality: runder; echoarmer
    value: 18 mm
    severity: severe
  - words: punktiert
    kind: procedure
    frequency: dreimal
    severity: relevant
  - words: vergrößerten
    kind: quality
    polarity: negated
    side: left
    site: Trachea; Lymphknoten
    severity: severe
  - words: Zytologie
    kind: procedure
    severity: relevant
  - words: Bronchialsekret
    kind: finding
    site: Bronchus
    severity: relevant
  - words: Mykobakterien
    kind: laboratory
    uncertain: true
    severity: relevant
  - words: Bakterien
    kind: laboratory
    uncertain: true
    severity: relevant
  - words: Bronchialkarzinom
    kind: diagnosis
    side: right
    site: Bronchus; Oberlappens
    quality: zentrales
    uncertain: true
    severity: severe
  - words: Histologie
    kind: procedure
    quality: steht aus
    severity: relevant
  - words: nüchtern
    kind: quality
    time: Zwei Stunden
    severity: relevant
  - words: Clopidogrel
    occurrence: 2
    kind: drug
    time: ab übermorgen
    action: wieder geben
    severity: severe
  - words: Blut
    kind: finding
    polarity: negated
    uncertain: true
    quality: abgehustet
    severity: severe
  - words: MRT
    kind: procedure
    site: Schädels
    severity: relevant
  - words: Lungenfunktion
    kind: procedure
    severity: relevant
  - words: Tumorkonferenz
    kind: procedure
    time: Mittwoch
    severity: relevant
