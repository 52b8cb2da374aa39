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
  - words: Unruhe
    kind: finding
    time: nächtlicher
  - words: 84-jährigen
    kind: term
    value: 84-jährigen
  - words: Schenkelhalsfraktur
    kind: diagnosis
    side: right
    site: Schenkelhals
  - words: Versorgung
    kind: procedure
    time: zweiten Tag
  - words: Zugang gezogen
    kind: finding
  - words: Tiere im Zimmer gesehen
    kind: finding
  - words: Vergesslichkeit
    kind: finding
    quality: leichter
    time: seit einem Jahr
  - words: Demenz
    occurrence: 1
    kind: diagnosis
    polarity: negated
  - words: Alkoholkonsum
    kind: finding
    polarity: negated
    quality: regelmäßiger
  - words: wach
    kind: quality
  - words: orientiert
    kind: quality
    quality: zur Person
  - words: Ort und Zeit
    kind: finding
    polarity: negated
  - words: Aufmerksamkeit
    kind: finding
    quality: schwankt
  - words: rückwärts aufzählen
    kind: finding
    polarity: negated
    quality: Monate
  - words: Halluzinationen
    kind: finding
    polarity: negated
    time: Aktuell
  - words: Suizidalität
    kind: finding
    polarity: negated
  - words: Rigor
    kind: finding
    polarity: negated
  - words: trocken
    kind: quality
    site: Zunge
  - words: Natrium
    kind: laboratory
    value: 148 mmol/l
  - words: Delir
    kind: diagnosis
    quality: Hyperaktives; postoperatives
  - words: Demenz
    occurrence: 2
    kind: diagnosis
    uncertain: true
    quality: beginnenden
  - words: Flüssigkeit
    kind: procedure
    quality: ausreichende
  - words: Oxybutynin
    kind: drug
    action: absetzen
    severity: severe
  - words: Harnverhalt
    kind: finding
    uncertain: true
  - words: Harnwegsinfekt
    kind: diagnosis
    uncertain: true
  - words: Hörgeräte
    kind: procedure
    time: tagsüber
  - words: Brille
    kind: procedure
    time: tagsüber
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
  - words: Gedächtnisdiagnostik
    kind: procedure
    time: in drei Monaten
  - words: Freitag
    kind: term
    time: Freitag
