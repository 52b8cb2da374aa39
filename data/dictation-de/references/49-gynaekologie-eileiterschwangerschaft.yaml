language: de
script: |
  Sehr geehrte Frau Kollegin, Ihre 30-jährige Patientin wurde am 21. April 2026 notfallmäßig bei uns aufgenommen.
  {command: neuer Absatz}
  Sieben Wochen nach der letzten Regel waren eine Schmierblutung und stechende Schmerzen im rechten Unterbauch
  aufgetreten. Keine Synkope. Vor fünf Jahren hatte sie eine Chlamydieninfektion. Der Kreislauf war stabil,
  Blutdruck 108/68 mmHg, Puls 92. Bei positivem Schwangerschaftstest fanden wir eine leere Gebärmutterhöhle, eine
  Ringstruktur neben dem rechten Ovar und freie Flüssigkeit. {command: neuer Absatz}
  Noch am selben Abend erfolgte die Laparoskopie. Dabei bestätigte sich eine Eileiterschwangerschaft mit etwa
  {correction: 200 | nein, laut Bericht | 400} ml Blut im Bauchraum. Die rechte Tube war rupturiert und musste
  entfernt werden. Die linke Tube und beide Ovarien sind erhalten und sehen unauffällig aus. Keine Endometriose.
  {command: neuer Absatz}
  Der weitere Verlauf war ungestört. Das Hämoglobin fiel auf 9,6 g/dl, eine Transfusion war nicht nötig. Da die
  Patientin Rhesus-negativ ist, erhielt sie 300 µg Anti-D-Immunglobulin intramuskulär. Ein Gespräch mit unserer
  Psychologin hat sie angenommen. {command: neuer Absatz}
  Wir bitten um wöchentliche Kontrolle des Schwangerschaftshormons bis unter die Nachweisgrenze. Eisen 100 mg
  täglich oral für {#fe: vier Wochen}. Bei Kinderwunsch Folsäure 400 µg täglich. In einer nächsten Schwangerschaft
  sollte der Sitz früh sonographisch gesichert werden.
  {change #fe: Das Eisen soll sie doch länger nehmen, machen Sie aus den vier Wochen drei Monate. | drei Monate}
  {command: neuer Absatz}
  Mit freundlichen Grüßen
facts:
  - words: 30-jährige
    kind: term
    value: 30-jährige
  - words: notfallmäßig
    kind: quality
    time: 21. April 2026
  - words: Schmierblutung
    kind: finding
    time: Sieben Wochen nach der letzten Regel
  - words: Schmerzen
    kind: finding
    side: right
    site: Unterbauch
    quality: stechende
  - words: Synkope
    kind: finding
    polarity: negated
  - words: Chlamydieninfektion
    kind: diagnosis
    time: Vor fünf Jahren
  - words: stabil
    kind: quality
    site: Kreislauf
  - words: Blutdruck
    kind: vital
    value: 108/68 mmHg
    severity: severe
  - words: Puls
    kind: vital
    value: '92'
    severity: severe
  - words: Schwangerschaftstest
    kind: laboratory
    quality: positivem
  - words: leere
    kind: quality
    site: Gebärmutterhöhle
  - words: Ringstruktur
    kind: finding
    side: right
    site: Ovar
    severity: severe
  - words: freie Flüssigkeit
    kind: finding
  - words: Laparoskopie
    kind: procedure
    time: am selben Abend
  - words: Eileiterschwangerschaft
    kind: diagnosis
    site: Eileiter
    severity: severe
  - words: Blut
    kind: finding
    site: Bauchraum
    value: 400 ml
    severity: severe
  - words: rupturiert
    kind: diagnosis
    side: right
    site: Tube
    severity: severe
  - words: entfernt
    kind: procedure
    side: right
    site: Tube
    severity: severe
  - words: Tube
    occurrence: 2
    kind: anatomy
    side: left
    quality: erhalten; unauffällig
  - words: Ovarien
    kind: anatomy
    side: both
    quality: erhalten; unauffällig
  - words: Endometriose
    kind: diagnosis
    polarity: negated
  - words: ungestört
    kind: quality
  - words: Hämoglobin
    kind: laboratory
    value: 9,6 g/dl
    severity: severe
  - words: Transfusion
    kind: procedure
    polarity: negated
  - words: Rhesus-negativ
    kind: laboratory
  - words: Anti-D-Immunglobulin
    kind: drug
    dose: 300 µg
    route: intramuskulär
  - words: Gespräch
    kind: procedure
    quality: Psychologin
    action: angenommen
  - words: Schwangerschaftshormons
    kind: laboratory
    time: bis unter die Nachweisgrenze
    frequency: wöchentliche
  - words: Eisen
    kind: drug
    time: für drei Monate
    dose: 100 mg
    frequency: täglich
    route: oral
    severity: severe
  - words: Kinderwunsch
    kind: term
    uncertain: true
  - words: Folsäure
    kind: drug
    dose: 400 µg
    frequency: täglich
    severity: severe
  - words: sonographisch
    kind: procedure
    time: früh; nächsten Schwangerschaft
