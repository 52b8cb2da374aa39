language: de
script: |
  Vorsorgekoloskopie bei einer beschwerdefreien 57-jährigen Patientin, auf eigenen Wunsch ohne Sedierung.
  {command: neuer Absatz}
  Inspektion und Tastbefund unauffällig. Der Darm ist gut gereinigt. Vorspiegeln bis ins Zökum und Einsehen des
  terminalen Ileums, dort reizlose Schleimhaut. Rückzugszeit elf Minuten. Im Colon {correction: descendens | nein, |
  ascendens} ein flacher Polyp von 6 mm, der mit der kalten Schlinge vollständig abgetragen wird. Bei 25 cm ein
  gestielter Polyp von 15 mm. Die Oberfläche ist regelmäßig, ohne Einsenkung und ohne Ulzeration. Abtragung mit der
  Diathermieschlinge, wegen einer Sickerblutung werden zwei Clips gesetzt. Danach steht die Blutung. Kein Anhalt für
  eine Perforation. Beide Polypen wurden geborgen. Im Sigma einzelne Divertikel ohne Entzündung. In Inversion
  Hämorrhoiden ersten Grades. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Zwei Polypen, makroskopisch Adenome, kein Karzinomverdacht. Sigmadivertikulose.
  {command: neue Zeile}
  Eine Woche keine Sauna und keine Fernreise. Bei Blutabgang oder Bauchschmerzen sofort melden. Vorbehaltlich der
  Histologie nächste Spiegelung in {correction: fünf | nein, bei der Größe in | drei} Jahren.
facts:
  - words: Vorsorgekoloskopie
    kind: procedure
    severity: relevant
  - words: beschwerdefreien
    kind: finding
    severity: relevant
  - words: 57-jährigen
    kind: term
    value: 57-jährigen
    severity: relevant
  - words: Sedierung
    kind: procedure
    polarity: negated
    severity: relevant
  - words: Inspektion
    kind: procedure
    quality: unauffällig
    severity: relevant
  - words: Tastbefund
    kind: finding
    quality: unauffällig
    severity: relevant
  - words: gereinigt
    kind: quality
    site: Darm
    quality: gut
    severity: relevant
  - words: Vorspiegeln
    kind: procedure
    site: Zökum
    severity: relevant
  - words: reizlose
    kind: quality
    site: terminalen Ileums; Schleimhaut
    severity: relevant
  - words: Rückzugszeit
    kind: term
    value: elf Minuten
    severity: relevant
  - words: Polyp
    occurrence: 1
    kind: diagnosis
    site: Colon ascendens
    quality: flacher
    value: 6 mm
    severity: relevant
  - words: abgetragen
    kind: procedure
    quality: kalten Schlinge; vollständig
    severity: relevant
  - words: Polyp
    occurrence: 2
    kind: diagnosis
    quality: gestielter
    value: 25 cm; 15 mm
    severity: relevant
  - words: regelmäßig
    kind: quality
    site: Oberfläche
    severity: relevant
  - words: Einsenkung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Ulzeration
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Abtragung
    kind: procedure
    quality: Diathermieschlinge
    severity: relevant
  - words: Sickerblutung
    kind: finding
    severity: relevant
  - words: Clips
    kind: procedure
    value: zwei
    severity: relevant
  - words: Blutung
    kind: finding
    quality: steht
    severity: severe
  - words: Perforation
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Polypen
    occurrence: 1
    kind: diagnosis
    action: geborgen
    severity: relevant
  - words: Divertikel
    kind: diagnosis
    site: Sigma
    severity: relevant
  - words: Entzündung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Hämorrhoiden
    kind: diagnosis
    value: ersten Grades
    severity: relevant
  - words: Polypen
    occurrence: 2
    kind: diagnosis
    value: Zwei
    severity: severe
  - words: Adenome
    kind: diagnosis
    quality: makroskopisch
    severity: severe
  - words: Karzinomverdacht
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Sigmadivertikulose
    kind: diagnosis
    site: Sigma
    severity: relevant
  - words: Sauna
    kind: term
    polarity: negated
    time: Eine Woche
    severity: relevant
  - words: Fernreise
    kind: term
    polarity: negated
    time: Eine Woche
    severity: relevant
  - words: Blutabgang
    kind: finding
    uncertain: true
    severity: relevant
  - words: Bauchschmerzen
    kind: finding
    site: Abdomen
    uncertain: true
    severity: relevant
  - words: melden
    kind: term
    time: sofort
    severity: relevant
  - words: Histologie
    kind: procedure
    severity: relevant
  - words: Spiegelung
    kind: procedure
    time: in drei Jahren
    severity: relevant
