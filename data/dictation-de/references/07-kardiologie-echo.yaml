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
facts:
  - words: Transthorakale Echokardiographie
    kind: procedure
    severity: relevant
  - words: Systolikum
    kind: finding
    quality: neu
    severity: relevant
  - words: Gute
    kind: quality
    site: Schallbedingungen
    severity: editorial
  - words: Sinusrhythmus
    kind: finding
    value: 72 pro Minute
    severity: severe
  - words: normal groß
    kind: quality
    side: left
    site: Ventrikel
    severity: relevant
  - words: hypertrophiert
    kind: finding
    side: left
    site: Ventrikel
    quality: konzentrisch
    severity: relevant
  - words: Septum
    kind: anatomy
    value: 14 mm
    severity: relevant
  - words: Wandbewegungsstörungen
    kind: finding
    polarity: negated
    severity: relevant
  - words: Ejektionsfraktion
    kind: laboratory
    value: 60 %
    severity: severe
  - words: Funktionsstörung
    kind: diagnosis
    quality: Diastolische
    value: ersten
    severity: relevant
  - words: vergrößert
    kind: quality
    side: left
    site: Vorhof
    quality: leicht
    severity: relevant
  - words: trikuspid
    kind: quality
    site: Aortenklappe
    severity: relevant
  - words: verkalkt
    kind: quality
    site: Aortenklappe
    severity: relevant
  - words: öffnet
    kind: finding
    site: Aortenklappe
    quality: vermindert
    severity: relevant
  - words: Druckgradient
    kind: laboratory
    value: 31 mmHg
    quality: Mittlerer
    severity: severe
  - words: Spitzengradient
    kind: laboratory
    value: 52 mmHg
    severity: severe
  - words: Insuffizienz
    kind: diagnosis
    quality: Begleitend; geringe
    severity: relevant
  - words: Ringverkalkung
    kind: finding
    site: Mitralklappe
    quality: leichte
    severity: relevant
  - words: Stenose
    kind: diagnosis
    polarity: negated
    site: Mitralklappe
    severity: relevant
  - words: pumpt
    kind: finding
    side: right
    site: Ventrikel
    quality: gut
    severity: relevant
  - words: dilatiert
    kind: finding
    polarity: negated
    side: right
    site: Ventrikel
    severity: relevant
  - words: pulmonale Hypertonie
    kind: diagnosis
    polarity: negated
    site: Lunge
    severity: relevant
  - words: untere Hohlvene
    kind: anatomy
    quality: schlank; atemvariabel
    severity: relevant
  - words: Perikarderguss
    kind: finding
    polarity: negated
    site: Perikard
    severity: relevant
  - words: Aorta ascendens
    kind: anatomy
    value: 38 mm
    severity: relevant
  - words: Sklerose
    kind: finding
    site: Klappe
    time: '2022'
    severity: relevant
  - words: Gradient
    kind: term
    polarity: negated
    severity: relevant
  - words: Aortenklappenstenose
    kind: diagnosis
    site: Aortenklappe
    quality: Mittelgradige
    severity: severe
  - words: Pumpfunktion
    kind: finding
    quality: erhaltener
    severity: relevant
  - words: Schwindel
    kind: finding
    polarity: negated
    severity: severe
  - words: Angina pectoris
    kind: finding
    polarity: negated
    severity: severe
  - words: Klappenersatz
    kind: procedure
    polarity: negated
    severity: severe
  - words: Kontrolle
    kind: procedure
    time: in sechs Monaten
    severity: relevant
  - words: Belastungsdyspnoe
    kind: finding
    uncertain: true
    severity: relevant
  - words: Synkope
    kind: finding
    uncertain: true
    severity: relevant
