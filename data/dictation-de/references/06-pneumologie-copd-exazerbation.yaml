language: de
script: |
  Vorläufiger Entlassungsbrief. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Infektexazerbation einer schweren COPD mit Hyperkapnie. {command: neuer Absatz}
  Die 72-jährige Patientin kam mit seit vier Tagen zunehmender Atemnot und gelbgrünem Auswurf. Thoraxschmerzen und
  Hämoptysen wurden verneint. Bei Aufnahme Atemfrequenz 28 pro Minute, Sauerstoffsättigung 84 %, Temperatur 38,1 °C.
  Über beiden Lungen ausgeprägtes Giemen bei verlängertem Exspirium. In der Blutgasanalyse zeigte sich eine
  respiratorische {correction: Alkalose | Unsinn, | Azidose} mit einem Kohlendioxidpartialdruck von 62 mmHg. Im
  Röntgenbild kein Infiltrat. {command: neuer Absatz}
  Wir behandelten zwei Nächte mit nichtinvasiver Beatmung, außerdem mit Prednisolon {#pred: 50 mg} täglich über fünf
  Tage und mit Salbutamol über den Vernebler. Wegen einer Penicillinallergie erhielt sie Doxycyclin. Eine Intubation
  war nicht notwendig. Im Sputum wuchs Haemophilus influenzae. Das CRP fiel von 94 auf 18 mg/l. Unter dem Kortison
  stieg der Blutzucker vorübergehend bis 240 mg/dl, ein Diabetes ist nicht vorbekannt. Bei Entlassung liegt die
  Sättigung ohne Sauerstoff bei 92 %. {command: neuer Absatz}
  Weitere Therapie {command: Doppelpunkt}
  {command: Spiegelstrich} Tiotropium 18 µg einmal täglich inhalativ
  {command: Spiegelstrich} Formoterol 12 µg zweimal täglich inhalativ
  {command: Spiegelstrich} Doxycyclin 100 mg morgens noch bis {correction: Donnerstag | nein, bis | Freitag}
  {command: neuer Absatz}
  {change #pred: Ich sehe gerade in der Kurve, das Prednisolon waren 40 mg, bitte oben ausbessern. | 40 mg} Eine
  Langzeitsauerstofftherapie ist derzeit nicht angezeigt. Wir empfehlen Lungensport, die Impfung gegen Pneumokokken
  und eine Kontrolle der Blutgase in sechs Wochen. {command: neuer Absatz}
  Die Patientin raucht noch etwa zehn Zigaretten täglich und möchte aufhören. Wir haben ein Nikotinpflaster mit 14
  mg pro Tag begonnen. {delete: Der Ehemann raucht auch. | Ach, lassen Sie das weg.} Da es bereits die zweite
  Exazerbation in diesem Winter war, sollte ambulant über ein inhalatives Steroid entschieden werden. Bitte
  bestimmen Sie dazu im infektfreien Intervall die Eosinophilen.
facts:
  - words: Infektexazerbation
    kind: diagnosis
  - words: COPD
    kind: diagnosis
    quality: schweren
    severity: severe
  - words: Hyperkapnie
    kind: finding
    severity: severe
  - words: 72-jährige
    kind: term
    value: 72-jährige
  - words: Atemnot
    kind: finding
    quality: zunehmender
    time: seit vier Tagen
  - words: Auswurf
    kind: finding
    quality: gelbgrünem
  - words: Thoraxschmerzen
    kind: finding
    polarity: negated
    site: Brust
  - words: Hämoptysen
    kind: finding
    polarity: negated
  - words: Atemfrequenz
    kind: vital
    value: 28 pro Minute
  - words: Sauerstoffsättigung
    kind: vital
    value: 84 %
    severity: severe
  - words: Temperatur
    kind: vital
    value: 38,1 °C
    severity: severe
  - words: Giemen
    kind: finding
    side: both
    site: Lungen
    quality: ausgeprägtes
  - words: Exspirium
    kind: finding
    quality: verlängertem
  - words: Blutgasanalyse
    kind: procedure
  - words: Azidose
    kind: diagnosis
    quality: respiratorische
    severity: severe
  - words: Kohlendioxidpartialdruck
    kind: laboratory
    value: 62 mmHg
    severity: severe
  - words: Röntgenbild
    kind: procedure
  - words: Infiltrat
    kind: finding
    polarity: negated
  - words: nichtinvasiver Beatmung
    kind: procedure
    time: zwei Nächte
    severity: severe
  - words: Prednisolon
    kind: drug
    time: über fünf Tage
    dose: 40 mg
    frequency: täglich
    severity: severe
  - words: Salbutamol
    kind: drug
    route: Vernebler
    severity: severe
  - words: Doxycyclin
    occurrence: 1
    kind: drug
  - words: Penicillinallergie
    kind: allergy
  - words: Intubation
    kind: procedure
    polarity: negated
  - words: Haemophilus influenzae
    kind: diagnosis
    site: Sputum
  - words: CRP
    kind: laboratory
    value: 94; 18 mg/l
  - words: Blutzucker
    kind: laboratory
    value: 240 mg/dl
    quality: stieg
  - words: Kortison
    kind: drug
    severity: severe
  - words: Diabetes
    kind: diagnosis
    polarity: negated
    time: vorbekannt
  - words: Sauerstoff
    kind: drug
    polarity: negated
  - words: Sättigung
    kind: vital
    value: 92 %
  - words: Tiotropium
    kind: drug
    dose: 18 µg
    frequency: einmal; täglich
    route: inhalativ
    severity: severe
  - words: Formoterol
    kind: drug
    dose: 12 µg
    frequency: zweimal; täglich
    route: inhalativ
    severity: severe
  - words: Doxycyclin
    occurrence: 2
    kind: drug
    time: bis Freitag
    dose: 100 mg
    frequency: morgens
  - words: Langzeitsauerstofftherapie
    kind: procedure
    polarity: negated
    time: derzeit
  - words: Lungensport
    kind: procedure
    site: Lunge
  - words: Impfung
    kind: procedure
    quality: Pneumokokken
  - words: Blutgase
    kind: laboratory
    time: in sechs Wochen
  - words: raucht
    kind: finding
  - words: Zigaretten
    kind: finding
    time: täglich
    value: zehn
  - words: aufhören
    kind: term
  - words: Nikotinpflaster
    kind: drug
    dose: 14 mg
    frequency: pro Tag
    action: begonnen
    severity: severe
  - words: Exazerbation
    kind: finding
    value: zweite
    time: in diesem Winter
  - words: Steroid
    kind: drug
    route: inhalatives
    uncertain: true
    severity: severe
  - words: Eosinophilen
    kind: laboratory
    time: im infektfreien Intervall
