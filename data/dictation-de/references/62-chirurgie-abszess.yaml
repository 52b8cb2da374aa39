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
