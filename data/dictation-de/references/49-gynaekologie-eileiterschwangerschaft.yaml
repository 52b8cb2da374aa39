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
