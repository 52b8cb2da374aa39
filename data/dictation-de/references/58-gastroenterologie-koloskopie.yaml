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
