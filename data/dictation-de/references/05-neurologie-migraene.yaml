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
facts:
  - words: 34-jährigen
    kind: term
    value: 34-jährigen
  - words: Kopfschmerzen
    kind: finding
    side: right
    site: Kopf
    quality: pulsierenden
    time: seit der Schulzeit
  - words: Übelkeit
    kind: finding
  - words: Lichtscheu
    kind: finding
  - words: Attacken
    kind: finding
    time: Seit dem Herbst
    frequency: acht Tagen im Monat
  - words: Flimmerskotom
    kind: finding
    time: 20 Minuten
  - words: Lähmungen
    kind: finding
    polarity: negated
  - words: Sprachstörungen
    kind: finding
    polarity: negated
  - words: Migräne
    occurrence: 1
    kind: diagnosis
    person: mother
    severity: severe
  - words: Epilepsie
    kind: diagnosis
    person: brother
    severity: severe
  - words: Ibuprofen
    kind: drug
    quality: not ausreichend
  - words: neurologische Befund
    kind: finding
    quality: regelrecht
  - words: Meningismus
    kind: finding
    polarity: negated
    site: Nacken
  - words: Stauungspapille
    kind: finding
    polarity: negated
  - words: Blutdruck
    kind: vital
    value: 118/74 mmHg
    severity: severe
  - words: MRT
    kind: procedure
    site: Schädels
    quality: unauffällig
    time: Februar
  - words: Migräne
    occurrence: 2
    kind: diagnosis
    quality: episodische
  - words: Aura
    occurrence: 1
    kind: finding
    quality: visueller
  - words: Medikamentenübergebrauch
    kind: diagnosis
    polarity: negated
  - words: Sumatriptan
    kind: drug
    dose: 50 mg
    frequency: höchstens neun Tagen im Monat
    route: oral
    time: nach Abklingen der Aura
    severity: severe
  - words: Asthmas
    kind: diagnosis
    severity: severe
  - words: Betablocker
    kind: drug
    polarity: negated
  - words: Amitriptylin
    kind: drug
    time: nach zwei Wochen
    dose: 10 mg; 25 mg
    frequency: abends
    action: beginnen
  - words: Pille
    kind: drug
    quality: östrogenhaltige
    action: umgestellt
    severity: severe
  - words: Wiedervorstellung
    kind: procedure
    time: in drei Monaten
  - words: Kopfschmerzkalender
    kind: term
