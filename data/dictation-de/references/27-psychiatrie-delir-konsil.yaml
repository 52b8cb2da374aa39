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
facts:
  - words: Konsil
    kind: procedure
    quality: Psychiatrisches
    severity: relevant
  - words: Unruhe
    kind: finding
    time: nächtlicher
    severity: relevant
  - words: 84-jährigen
    kind: term
    value: 84-jährigen
    severity: relevant
  - words: Schenkelhalsfraktur
    kind: diagnosis
    side: right
    site: Schenkelhals
    severity: severe
  - words: Versorgung
    kind: procedure
    time: zweiten Tag
    severity: relevant
  - words: Zugang gezogen
    kind: finding
    severity: relevant
  - words: Tiere im Zimmer gesehen
    kind: finding
    severity: relevant
  - words: Vergesslichkeit
    kind: finding
    quality: leichter
    time: seit einem Jahr
    severity: relevant
  - words: Demenz
    occurrence: 1
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Alkoholkonsum
    kind: finding
    polarity: negated
    quality: regelmäßiger
    severity: relevant
  - words: wach
    kind: quality
    severity: relevant
  - words: orientiert
    kind: quality
    quality: zur Person
    severity: relevant
  - words: Ort und Zeit
    kind: finding
    polarity: negated
    severity: relevant
  - words: Aufmerksamkeit
    kind: finding
    quality: schwankt
    severity: relevant
  - words: rückwärts aufzählen
    kind: finding
    polarity: negated
    quality: Monate
    severity: relevant
  - words: Halluzinationen
    kind: finding
    polarity: negated
    time: Aktuell
    severity: severe
  - words: Suizidalität
    kind: finding
    polarity: negated
    severity: severe
  - words: Rigor
    kind: finding
    polarity: negated
    severity: relevant
  - words: trocken
    kind: quality
    site: Zunge
    severity: relevant
  - words: Natrium
    kind: laboratory
    value: 148 mmol/l
    severity: severe
  - words: Delir
    kind: diagnosis
    quality: Hyperaktives; postoperatives
    severity: severe
  - words: Demenz
    occurrence: 2
    kind: diagnosis
    uncertain: true
    quality: beginnenden
    severity: relevant
  - words: Flüssigkeit
    kind: procedure
    quality: ausreichende
    severity: relevant
  - words: Oxybutynin
    kind: drug
    action: absetzen
    severity: severe
  - words: Harnverhalt
    kind: finding
    uncertain: true
    severity: relevant
  - words: Harnwegsinfekt
    kind: diagnosis
    uncertain: true
    severity: relevant
  - words: Hörgeräte
    kind: procedure
    time: tagsüber
    severity: relevant
  - words: Brille
    kind: procedure
    time: tagsüber
    severity: relevant
  - words: Melperon
    kind: drug
    time: 20 Uhr
    dose: 25 mg
    severity: severe
  - words: Risperidon
    kind: drug
    dose: 0,5 mg
    route: oral
    frequency: Nur bei Gefährdung
    severity: severe
  - words: EKG
    kind: procedure
    time: vorher
    severity: severe
  - words: Benzodiazepine
    kind: drug
    polarity: negated
    severity: severe
  - words: Gedächtnisdiagnostik
    kind: procedure
    time: in drei Monaten
    severity: relevant
  - words: Freitag
    kind: term
    time: Freitag
    severity: relevant
