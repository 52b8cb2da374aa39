language: de
script: |
  Oberarztvisite, Pneumonie links, dritter Behandlungstag. {command: neue Zeile}
  Seit gestern fieberfrei, Sättigung 95 % ohne Sauerstoff. CRP rückläufig. {command: neue Zeile}
  Umstellung auf Amoxicillin 1 g {correction: zweimal | nein, | dreimal} täglich oral. Zugang ziehen, Entlassung
  morgen.
