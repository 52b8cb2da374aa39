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
  - words: Systolikum
    kind: finding
    quality: neu
  - words: Gute
    kind: quality
    site: Schallbedingungen
  - words: Sinusrhythmus
    kind: finding
    value: 72 pro Minute
    severity: severe
  - words: normal groß
    kind: quality
    side: left
    site: Ventrikel
  - words: hypertrophiert
    kind: finding
    side: left
    site: Ventrikel
    quality: konzentrisch
  - words: Septum
    kind: anatomy
    value: 14 mm
  - words: Wandbewegungsstörungen
    kind: finding
    polarity: negated
  - words: Ejektionsfraktion
    kind: laboratory
    value: 60 %
    severity: severe
  - words: Funktionsstörung
    kind: diagnosis
    quality: Diastolische
    value: ersten
  - words: vergrößert
    kind: quality
    side: left
    site: Vorhof
    quality: leicht
  - words: trikuspid
    kind: quality
    site: Aortenklappe
  - words: verkalkt
    kind: quality
    site: Aortenklappe
  - words: öffnet
    kind: finding
    site: Aortenklappe
    quality: vermindert
  - words: Druckgradient
    kind: laboratory
    value: 31 mmHg
    quality: Mittlerer
  - words: Spitzengradient
    kind: laboratory
    value: 52 mmHg
    severity: severe
  - words: Insuffizienz
    kind: diagnosis
    quality: Begleitend; geringe
  - words: Ringverkalkung
    kind: finding
    site: Mitralklappe
    quality: leichte
  - words: Stenose
    kind: diagnosis
    polarity: negated
    site: Mitralklappe
  - words: pumpt
    kind: finding
    side: right
    site: Ventrikel
    quality: gut
  - words: dilatiert
    kind: finding
    polarity: negated
    side: right
    site: Ventrikel
  - words: pulmonale Hypertonie
    kind: diagnosis
    polarity: negated
    site: Lunge
  - words: untere Hohlvene
    kind: anatomy
    quality: schlank; atemvariabel
  - words: Perikarderguss
    kind: finding
    polarity: negated
    site: Perikard
  - words: Aorta ascendens
    kind: anatomy
    value: 38 mm
  - words: Sklerose
    kind: finding
    site: Klappe
    time: '2022'
  - words: Gradient
    kind: term
    polarity: negated
  - words: Aortenklappenstenose
    kind: diagnosis
    site: Aortenklappe
    quality: Mittelgradige
  - words: Pumpfunktion
    kind: finding
    quality: erhaltener
  - words: Schwindel
    kind: finding
    polarity: negated
  - words: Angina pectoris
    kind: finding
    polarity: negated
  - words: Klappenersatz
    kind: procedure
    polarity: negated
  - words: Kontrolle
    kind: procedure
    time: in sechs Monaten
  - words: Belastungsdyspnoe
    kind: finding
    uncertain: true
  - words: Synkope
    kind: finding
    uncertain: true
