language: de
script: |
  Abszessspaltung am Gesäß. {command: neuer Absatz}
  52-jähriger Diabetiker mit seit fünf Tagen zunehmender, schmerzhafter Schwellung der linken Gesäßhälfte.
  Temperatur 38,2 °C, Blutzucker 265 mg/dl. Sonographisch eine Höhle von 5 cm ohne Verbindung zum Schließmuskel.
  {command: neuer Absatz}
  Larynxmaske, Seitenlage. Ovaläres Ausschneiden der Haut über dem Punkt der stärksten Fluktuation. Es entleeren
  sich etwa {correction: 20 | na, eher | 40} ml rahmiger Eiter, Abstrich. Die Kammern werden mit dem Finger eröffnet
  und mit dem scharfen Löffel gesäubert. Die Faszie ist vital, kein Anhalt für eine nekrotisierende Fasziitis. Kein
  Fistelgang, kein Fremdkörper. Spülung mit Polihexanid, Blutstillung und lockere Tamponade. Die Wunde bleibt offen.
  {command: neuer Absatz}
  Wegen der ausgedehnten Umgebungsrötung und bei Penicillinallergie Clindamycin 600 mg dreimal täglich oral für fünf
  Tage. {delete: Tetanus auffrischen. | Nein, das nehmen Sie raus.} Der Tetanusschutz ist vorhanden. Erster
  Verbandwechsel morgen, danach zweimal täglich ausduschen. Bitte ein Blutzuckertagesprofil anlegen und die
  Diabetesberatung hinzuziehen.
facts:
  - words: Abszessspaltung
    kind: procedure
    site: Gesäß
    severity: severe
  - words: 52-jähriger
    kind: term
    value: 52-jähriger
    severity: relevant
  - words: Diabetiker
    kind: diagnosis
    severity: relevant
  - words: Schwellung
    kind: finding
    side: left
    site: Gesäßhälfte
    quality: zunehmender; schmerzhafter
    time: seit fünf Tagen
    severity: severe
  - words: Temperatur
    kind: vital
    value: 38,2 °C
    severity: severe
  - words: Blutzucker
    kind: laboratory
    value: 265 mg/dl
    severity: severe
  - words: Sonographisch
    kind: procedure
    severity: relevant
  - words: Höhle
    kind: finding
    value: 5 cm
    severity: relevant
  - words: Verbindung
    kind: finding
    polarity: negated
    site: Schließmuskel
    severity: severe
  - words: Larynxmaske
    kind: procedure
    severity: relevant
  - words: Seitenlage
    kind: procedure
    severity: relevant
  - words: Ausschneiden
    kind: procedure
    site: Haut
    quality: Ovaläres
    severity: relevant
  - words: Fluktuation
    kind: finding
    severity: relevant
  - words: Eiter
    kind: finding
    quality: rahmiger
    value: 40 ml
    severity: relevant
  - words: Abstrich
    kind: procedure
    severity: relevant
  - words: eröffnet
    kind: procedure
    site: Kammern
    severity: relevant
  - words: gesäubert
    kind: procedure
    quality: scharfen Löffel
    severity: relevant
  - words: vital
    kind: quality
    site: Faszie
    severity: relevant
  - words: Fasziitis
    kind: diagnosis
    polarity: negated
    quality: nekrotisierende
    severity: severe
  - words: Fistelgang
    kind: finding
    polarity: negated
    severity: relevant
  - words: Fremdkörper
    kind: finding
    polarity: negated
    severity: relevant
  - words: Spülung
    kind: procedure
    severity: relevant
  - words: Polihexanid
    kind: drug
    severity: severe
  - words: Blutstillung
    kind: procedure
    severity: relevant
  - words: Tamponade
    kind: procedure
    severity: relevant
  - words: Wunde
    kind: finding
    quality: offen
    severity: relevant
  - words: Umgebungsrötung
    kind: finding
    quality: ausgedehnten
    severity: relevant
  - words: Penicillinallergie
    kind: allergy
    severity: severe
  - words: Clindamycin
    kind: drug
    time: für fünf Tage
    dose: 600 mg
    frequency: dreimal; täglich
    route: oral
    severity: severe
  - words: Tetanusschutz
    kind: term
    quality: vorhanden
    severity: relevant
  - words: Verbandwechsel
    kind: procedure
    time: morgen
    severity: relevant
  - words: ausduschen
    kind: procedure
    frequency: zweimal; täglich
    severity: relevant
  - words: Blutzuckertagesprofil
    kind: laboratory
    severity: relevant
  - words: Diabetesberatung
    kind: procedure
    severity: relevant
