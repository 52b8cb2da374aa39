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
    severity: relevant
  - words: interstitielle Lungenerkrankungen
    kind: term
    severity: relevant
  - words: Husten
    kind: finding
    quality: trockenen
    time: seit anderthalb Jahren
    severity: relevant
  - words: Belastungsdyspnoe
    kind: finding
    quality: zunehmende
    severity: relevant
  - words: geraucht
    kind: finding
    time: Bis 2005
    severity: relevant
  - words: Asbest
    kind: term
    polarity: negated
    severity: relevant
  - words: Vögel
    kind: term
    polarity: negated
    severity: relevant
  - words: Gelenkschwellungen
    kind: finding
    polarity: negated
    site: Gelenk
    severity: relevant
  - words: Raynaud-Phänomen
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Amiodaron
    kind: drug
    polarity: negated
    severity: severe
  - words: Lungenkrankheit
    kind: diagnosis
    person: brother
    site: Lunge
    severity: severe
  - words: verstorben
    kind: finding
    person: brother
    severity: severe
  - words: Omeprazol
    kind: drug
    time: derzeit
    dose: 20 mg
    frequency: morgens
    severity: severe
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
    severity: relevant
  - words: Trommelschlägelfinger
    kind: finding
    severity: relevant
  - words: Vitalkapazität
    kind: laboratory
    value: 69 %
    severity: severe
  - words: Diffusionskapazität
    kind: laboratory
    value: 45 %
    severity: severe
  - words: Obstruktion
    kind: finding
    polarity: negated
    severity: relevant
  - words: Gehtest
    kind: procedure
    value: 380 Meter
    severity: relevant
  - words: Sättigung
    kind: vital
    value: 95; 87 %
    severity: severe
  - words: CT
    kind: procedure
    severity: relevant
  - words: Honigwaben
    kind: finding
    quality: basal
    severity: relevant
  - words: Traktionsbronchiektasen
    kind: diagnosis
    severity: relevant
  - words: Milchglas
    kind: finding
    quality: kaum
    severity: relevant
  - words: Rheumaserologie
    kind: laboratory
    quality: negativ
    severity: relevant
  - words: Lungenfibrose
    kind: diagnosis
    site: Lunge
    quality: idiopathische
    uncertain: true
    severity: severe
  - words: Besprechung
    kind: procedure
    severity: relevant
  - words: Blutungsrisikos
    kind: finding
    severity: severe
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
    severity: severe
  - words: Sauerstoff
    kind: drug
    frequency: für die Belastung
    action: verordnet
    severity: severe
