language: de
script: |
  Überweisung zur Koloskopie. {command: neuer Absatz}
  Sehr geehrter Herr Kollege, bei meinem 61-jährigen Patienten wechseln seit etwa drei Monaten Verstopfung und
  Durchfall. Zweimal hat er dunkles Blut im Stuhl bemerkt. Er hat ungewollt 5 kg abgenommen, Fieber und Nachtschweiß
  verneint er. {correction: Die Mutter | Nein, falsch. | Der Vater} erkrankte mit 66 Jahren an einem Kolonkarzinom.
  Eine Darmspiegelung wurde noch nie durchgeführt. {command: neuer Absatz}
  Der Bauch ist weich, eine Resistenz taste ich nicht, rektal kein Tumor. Im Labor mikrozytäre Anämie mit einem
  Hämoglobin von 10,9 g/dl und erniedrigtem Ferritin. Die Leber ist sonographisch ohne Herdbefund.
  {command: neuer Absatz}
  Vorerkrankungen {command: Doppelpunkt} Gicht, Bluthochdruck und Zustand nach Appendektomie in der Jugend. Keine
  Herzerkrankung, keine Schlafapnoe. Allergien sind nicht bekannt, auch nicht gegen Soja. {command: neuer Absatz}
  Er nimmt Allopurinol 300 mg einmal täglich und Valsartan 80 mg morgens, keine Gerinnungshemmer. {delete: Eisen
  habe ich schon verordnet. | Das bitte löschen.} Mit der Eisengabe warte ich bis nach der Untersuchung. Zum
  Ausschluss eines Karzinoms bitte ich um einen Termin innerhalb von zwei Wochen. Der Patient ist sehr ängstlich und
  wünscht eine Sedierung. {command: neuer Absatz}
  Mit bestem Dank
facts:
  - words: Koloskopie
    kind: procedure
  - words: 61-jährigen
    kind: term
    value: 61-jährigen
  - words: Verstopfung
    kind: finding
    time: seit drei Monaten
  - words: Durchfall
    kind: finding
    time: seit drei Monaten
  - words: Blut im Stuhl
    kind: finding
    time: Zweimal
    quality: dunkles
  - words: abgenommen
    kind: finding
    value: 5 kg
    quality: ungewollt
  - words: Fieber
    kind: finding
    polarity: negated
  - words: Darmspiegelung
    kind: procedure
    polarity: negated
  - words: Nachtschweiß
    kind: finding
    polarity: negated
  - words: Kolonkarzinom
    kind: diagnosis
    person: father
    site: Kolon
    time: 66 Jahren
  - words: weich
    kind: quality
    site: Bauch
  - words: Resistenz
    kind: finding
    polarity: negated
  - words: Tumor
    kind: diagnosis
    polarity: negated
    quality: rektal
  - words: Anämie
    kind: diagnosis
    quality: mikrozytäre
  - words: Hämoglobin
    kind: laboratory
    value: 10,9 g/dl
    severity: severe
  - words: Ferritin
    kind: laboratory
    quality: erniedrigtem
  - words: sonographisch
    kind: procedure
    site: Leber
  - words: Herdbefund
    kind: finding
    polarity: negated
  - words: Gicht
    kind: diagnosis
  - words: Bluthochdruck
    kind: diagnosis
  - words: Appendektomie
    kind: procedure
    time: Zustand nach; in der Jugend
  - words: Allergien
    kind: allergy
    polarity: negated
  - words: Herzerkrankung
    kind: diagnosis
    polarity: negated
    site: Herz
  - words: Schlafapnoe
    kind: diagnosis
    polarity: negated
  - words: Soja
    kind: allergy
    polarity: negated
    time: bekannt
  - words: Allopurinol
    kind: drug
    dose: 300 mg
    frequency: einmal; täglich
  - words: Valsartan
    kind: drug
    dose: 80 mg
    frequency: morgens
    severity: severe
  - words: Gerinnungshemmer
    kind: drug
    polarity: negated
  - words: Karzinoms
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Termin
    kind: procedure
    time: innerhalb von zwei Wochen
  - words: Eisengabe
    kind: drug
    action: warte
    time: bis nach der Untersuchung
  - words: ängstlich
    kind: finding
  - words: Sedierung
    kind: procedure
