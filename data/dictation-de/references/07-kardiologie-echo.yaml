language: de
script: |
  Transthorakale Echokardiographie bei neu aufgefallenem Systolikum. Gute Schallbedingungen, Sinusrhythmus mit 72
  pro Minute. {command: neuer Absatz}
  Der linke Ventrikel ist normal groß und konzentrisch hypertrophiert, das Septum misst 14 mm. Keine regionalen
  Wandbewegungsstörungen, Ejektionsfraktion {correction: 50 | Korrektur, | 60} %. Diastolische Funktionsstörung
  ersten Grades. Der linke Vorhof ist leicht vergrößert. {command: neue Zeile}
  Die Aortenklappe ist trikuspid angelegt, deutlich verkalkt und öffnet vermindert. Mittlerer Druckgradient 31 mmHg,
  Spitzengradient 52 mmHg. Begleitend geringe Insuffizienz. An der Mitralklappe leichte Ringverkalkung ohne Stenose.
  {command: neue Zeile}
  Der rechte Ventrikel ist nicht dilatiert und pumpt gut. Kein Hinweis auf eine pulmonale Hypertonie. Die untere
  Hohlvene ist schlank und atemvariabel. Kein Perikarderguss. Die Aorta ascendens misst 38 mm.
  {command: neuer Absatz}
  Vergleich {command: Doppelpunkt} Im auswärtigen Befund von 2022 war lediglich eine Sklerose der Klappe ohne
  Gradient beschrieben. Die Bilder selbst liegen uns nicht vor. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Mittelgradige {correction: Mitralklappenstenose | äh, ich meine |
  Aortenklappenstenose} bei erhaltener Pumpfunktion. Da der Patient weder Schwindel noch Angina pectoris angibt,
  besteht noch keine Indikation zum Klappenersatz. Kontrolle in sechs Monaten, bei Belastungsdyspnoe oder Synkope
  sofort.
