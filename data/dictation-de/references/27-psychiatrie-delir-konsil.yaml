language: de
script: |
  Psychiatrisches Konsil für die Unfallchirurgie. {command: neuer Absatz}
  Gefragt wird nach der Ursache nächtlicher Unruhe bei einem 84-jährigen Patienten am zweiten Tag nach Versorgung
  einer Schenkelhalsfraktur rechts. Laut Pflege hat er sich den Zugang gezogen und Tiere im Zimmer gesehen. Die
  Tochter berichtet von leichter Vergesslichkeit seit einem Jahr, eine Demenz wurde nie diagnostiziert. Kein
  regelmäßiger Alkoholkonsum. {command: neuer Absatz}
  Im Gespräch ist er wach, zur Person orientiert, zu Ort und Zeit jedoch nicht. Die Aufmerksamkeit schwankt stark,
  die Monate kann er nicht rückwärts aufzählen. Aktuell keine Halluzinationen, keine Suizidalität. Kein Rigor. Die
  Zunge ist trocken, das Natrium liegt bei 148 mmol/l. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} {correction: Hypoaktives | Nein, | Hyperaktives} postoperatives Delir,
  möglicherweise auf dem Boden einer beginnenden Demenz. {command: neuer Absatz}
  Bitte Oxybutynin absetzen, auf ausreichende Flüssigkeit achten und einen Harnverhalt{#aus} ausschließen. Brille
  und Hörgeräte sollen tagsüber getragen werden. Melperon 25 mg um 20 Uhr. Nur bei Gefährdung zusätzlich Risperidon
  {correction: 1 mg | nein, das ist zu viel, | 0,5 mg} oral, vorher ein EKG schreiben. Keine Benzodiazepine.
  {add #aus: Da, wo der Harnverhalt ausgeschlossen werden soll, nehmen Sie bitte noch mit auf: sowie einen
  Harnwegsinfekt. | sowie einen Harnwegsinfekt} Eine Gedächtnisdiagnostik ist frühestens in drei Monaten sinnvoll.
  Wir sehen den Patienten am Freitag wieder.
