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
  - words: Diabetiker
    kind: diagnosis
  - words: Schwellung
    kind: finding
    side: left
    site: Gesäßhälfte
    quality: zunehmender; schmerzhafter
    time: seit fünf Tagen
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
  - words: Höhle
    kind: finding
    value: 5 cm
  - words: Verbindung
    kind: finding
    polarity: negated
    site: Schließmuskel
  - words: Larynxmaske
    kind: procedure
  - words: Seitenlage
    kind: procedure
  - words: Ausschneiden
    kind: procedure
    site: Haut
    quality: Ovaläres
  - words: Fluktuation
    kind: finding
  - words: Eiter
    kind: finding
    quality: rahmiger
    value: 40 ml
  - words: Abstrich
    kind: procedure
  - words: eröffnet
    kind: procedure
    site: Kammern
  - words: gesäubert
    kind: procedure
    quality: scharfen Löffel
  - words: vital
    kind: quality
    site: Faszie
  - words: Fasziitis
    kind: diagnosis
    polarity: negated
    quality: nekrotisierende
  - words: Fistelgang
    kind: finding
    polarity: negated
  - words: Fremdkörper
    kind: finding
    polarity: negated
  - words: Spülung
    kind: procedure
  - words: Polihexanid
    kind: drug
    severity: severe
  - words: Blutstillung
    kind: procedure
  - words: Tamponade
    kind: procedure
  - words: Wunde
    kind: finding
    quality: offen
  - words: Umgebungsrötung
    kind: finding
    quality: ausgedehnten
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
  - words: Verbandwechsel
    kind: procedure
    time: morgen
  - words: ausduschen
    kind: procedure
    frequency: zweimal; täglich
  - words: Blutzuckertagesprofil
    kind: laboratory
  - words: Diabetesberatung
    kind: procedure
