language: de
script: |
  Sehr geehrter Herr Kollege, vielen Dank für die Überweisung Ihrer 34-jährigen Patientin. {command: neuer Absatz}
  Sie leidet seit der Schulzeit an pulsierenden, meist rechtsseitigen Kopfschmerzen mit Übelkeit und Lichtscheu.
  Seit dem Herbst treten die Attacken an etwa {correction: sechs | äh, nein, | acht} Tagen im Monat auf.
  Gelegentlich geht ein Flimmerskotom von 20 Minuten Dauer voraus. Lähmungen oder Sprachstörungen gab es nie. Die
  Mutter hat ebenfalls eine Migräne{#fam}. Ibuprofen hilft nicht mehr ausreichend. {command: neuer Absatz}
  Der neurologische Befund ist regelrecht, insbesondere kein Meningismus und keine Stauungspapille. Blutdruck 118/74
  mmHg. Das mitgebrachte MRT des Schädels vom Februar ist unauffällig. {command: neuer Absatz}
  Es handelt sich um eine episodische Migräne mit visueller Aura. Für einen Medikamentenübergebrauch sehe ich keinen
  Anhalt. In der Attacke empfehle ich Sumatriptan 50 mg oral, erst nach Abklingen der Aura und an höchstens neun
  Tagen im Monat. Wegen des Asthmas verzichten wir auf einen Betablocker und beginnen zur Vorbeugung mit
  Amitriptylin 10 mg abends, nach zwei Wochen 25 mg. Die östrogenhaltige Pille sollte umgestellt werden.
  {add #fam: Noch ein Nachtrag zur Familie, hinter der Migräne der Mutter: der Bruder eine Epilepsie. | , der Bruder
  eine Epilepsie} Wiedervorstellung mit Kopfschmerzkalender in drei Monaten. {command: neuer Absatz}
  Mit freundlichen Grüßen
