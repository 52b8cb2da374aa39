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
