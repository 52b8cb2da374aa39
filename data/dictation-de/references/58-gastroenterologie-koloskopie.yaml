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
  - words: beschwerdefreien
    kind: finding
  - words: 57-jährigen
    kind: term
    value: 57-jährigen
  - words: Sedierung
    kind: procedure
    polarity: negated
  - words: Inspektion
    kind: procedure
    quality: unauffällig
  - words: Tastbefund
    kind: finding
    quality: unauffällig
  - words: gereinigt
    kind: quality
    site: Darm
    quality: gut
  - words: Vorspiegeln
    kind: procedure
    site: Zökum
  - words: reizlose
    kind: quality
    site: terminalen Ileums; Schleimhaut
  - words: Rückzugszeit
    kind: term
    value: elf Minuten
  - words: Polyp
    occurrence: 1
    kind: diagnosis
    site: Colon ascendens
    quality: flacher
    value: 6 mm
  - words: abgetragen
    kind: procedure
    quality: kalten Schlinge; vollständig
  - words: Polyp
    occurrence: 2
    kind: diagnosis
    quality: gestielter
    value: 25 cm; 15 mm
  - words: regelmäßig
    kind: quality
    site: Oberfläche
  - words: Einsenkung
    kind: finding
    polarity: negated
  - words: Ulzeration
    kind: diagnosis
    polarity: negated
  - words: Abtragung
    kind: procedure
    quality: Diathermieschlinge
  - words: Sickerblutung
    kind: finding
  - words: Clips
    kind: procedure
    value: zwei
  - words: Blutung
    kind: finding
    quality: steht
  - words: Perforation
    kind: diagnosis
    polarity: negated
  - words: Polypen
    occurrence: 1
    kind: diagnosis
    action: geborgen
  - words: Divertikel
    kind: diagnosis
    site: Sigma
  - words: Entzündung
    kind: finding
    polarity: negated
  - words: Hämorrhoiden
    kind: diagnosis
    value: ersten Grades
  - words: Polypen
    occurrence: 2
    kind: diagnosis
    value: Zwei
  - words: Adenome
    kind: diagnosis
    quality: makroskopisch
    severity: severe
  - words: Karzinomverdacht
    kind: diagnosis
    polarity: negated
  - words: Sigmadivertikulose
    kind: diagnosis
    site: Sigma
  - words: Sauna
    kind: term
    polarity: negated
    time: Eine Woche
  - words: Fernreise
    kind: term
    polarity: negated
    time: Eine Woche
  - words: Blutabgang
    kind: finding
    uncertain: true
  - words: Bauchschmerzen
    kind: finding
    site: Abdomen
    uncertain: true
  - words: melden
    kind: term
    time: sofort
  - words: Histologie
    kind: procedure
  - words: Spiegelung
    kind: procedure
    time: in drei Jahren
