language: de
script: |
  Oberarztvisite, Pneumonie links, dritter Behandlungstag. {command: neue Zeile}
  Seit gestern fieberfrei, Sättigung 95 % ohne Sauerstoff. CRP rückläufig. {command: neue Zeile}
  Umstellung auf Amoxicillin 1 g {correction: zweimal | nein, | dreimal} täglich oral. Zugang ziehen, Entlassung
  morgen.
facts:
  - words: Pneumonie
    kind: diagnosis
    side: left
    severity: severe
  - words: Behandlungstag
    kind: term
    value: dritter
  - words: fieberfrei
    kind: finding
    time: Seit gestern
  - words: Sättigung
    kind: vital
    value: 95 %
    severity: severe
  - words: Sauerstoff
    kind: drug
    polarity: negated
  - words: CRP
    kind: laboratory
    quality: rückläufig
  - words: Amoxicillin
    kind: drug
    dose: 1 g
    frequency: dreimal; täglich
    route: oral
    action: Umstellung
  - words: Zugang
    kind: procedure
    action: ziehen
  - words: Entlassung
    kind: procedure
    time: morgen
