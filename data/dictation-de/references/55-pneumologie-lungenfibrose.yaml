language: de
script: |
  Sehr geehrter Herr Kollege, ich möchte Ihnen einen 73-jährigen Patienten für Ihre Sprechstunde für interstitielle
  Lungenerkrankungen vorstellen. {command: neuer Absatz}
  Er bemerkt seit anderthalb Jahren einen trockenen Husten und eine langsam zunehmende Belastungsdyspnoe. Bis 2005
  hat er geraucht. Als Buchhalter hatte er keinen Kontakt zu Asbest, Vögel hält er nicht. Gelenkschwellungen und ein
  Raynaud-Phänomen verneint er. Amiodaron hat er nie eingenommen. Sein älterer Bruder ist an einer nicht näher
  bekannten Lungenkrankheit verstorben. {#ziel}{command: neuer Absatz}
  Ich höre beidseits basal ein Knisterrasseln, es bestehen Trommelschlägelfinger. Die Vitalkapazität beträgt 69 %
  vom Soll, die Diffusionskapazität {correction: 54 | nein, umgekehrt, | 45} %. Keine Obstruktion. Im Gehtest
  schafft er 380 Meter, dabei fällt die Sättigung von 95 auf 87 %. Das CT zeigt basal betonte Honigwaben und
  Traktionsbronchiektasen, kaum Milchglas. Die Rheumaserologie ist negativ. {command: neuer Absatz}
  Ich halte eine idiopathische Lungenfibrose für wahrscheinlich und bitte um Besprechung in Ihrer Konferenz. {#med:
  Er nimmt derzeit Omeprazol 20 mg morgens und Phenprocoumon{#ph}.} Wegen des Blutungsrisikos wäre aus meiner Sicht
  Pirfenidon dem Nintedanib vorzuziehen. Kortison habe ich bewusst nicht gegeben. Sauerstoff für die Belastung ist
  verordnet.
  {add #ph: Beim Phenprocoumon bitte den Grund dazuschreiben: wegen wiederholter Thrombosen. | wegen wiederholter
  Thrombosen}
  {move #med #ziel: Und diesen ganzen Satz mit den Medikamenten hätte ich lieber am Schluss der Vorgeschichte, nach
  dem Bruder.} {command: neuer Absatz}
  Mit kollegialen Grüßen
facts:
  - words: 73-jährigen
    kind: term
    value: 73-jährigen
  - words: interstitielle Lungenerkrankungen
    kind: term
  - words: Husten
    kind: finding
    quality: trockenen
    time: seit anderthalb Jahren
  - words: Belastungsdyspnoe
    kind: finding
    quality: zunehmende
  - words: geraucht
    kind: finding
    time: Bis 2005
  - words: Asbest
    kind: term
    polarity: negated
  - words: Vögel
    kind: term
    polarity: negated
  - words: Gelenkschwellungen
    kind: finding
    polarity: negated
    site: Gelenk
  - words: Raynaud-Phänomen
    kind: diagnosis
    polarity: negated
  - words: Amiodaron
    kind: drug
    polarity: negated
  - words: Lungenkrankheit
    kind: diagnosis
    person: brother
    site: Lunge
    severity: severe
  - words: verstorben
    kind: finding
    person: brother
  - words: Omeprazol
    kind: drug
    time: derzeit
    dose: 20 mg
    frequency: morgens
  - words: Phenprocoumon
    kind: drug
    severity: severe
  - words: Thrombosen
    kind: diagnosis
    quality: wiederholter
    severity: severe
  - words: Knisterrasseln
    kind: finding
    side: both
    quality: basal
  - words: Trommelschlägelfinger
    kind: finding
  - words: Vitalkapazität
    kind: laboratory
    value: 69 %
  - words: Diffusionskapazität
    kind: laboratory
    value: 45 %
    severity: severe
  - words: Obstruktion
    kind: finding
    polarity: negated
  - words: Gehtest
    kind: procedure
    value: 380 Meter
  - words: Sättigung
    kind: vital
    value: 95; 87 %
  - words: CT
    kind: procedure
  - words: Honigwaben
    kind: finding
    quality: basal
  - words: Traktionsbronchiektasen
    kind: diagnosis
  - words: Milchglas
    kind: finding
    quality: kaum
  - words: Rheumaserologie
    kind: laboratory
    quality: negativ
  - words: Lungenfibrose
    kind: diagnosis
    site: Lunge
    quality: idiopathische
    uncertain: true
    severity: severe
  - words: Besprechung
    kind: procedure
  - words: Blutungsrisikos
    kind: finding
  - words: Pirfenidon
    kind: drug
    action: vorzuziehen
    severity: severe
  - words: Nintedanib
    kind: drug
    severity: severe
  - words: Kortison
    kind: drug
    polarity: negated
  - words: Sauerstoff
    kind: drug
    frequency: für die Belastung
    action: verordnet
