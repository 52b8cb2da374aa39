language: de
script: |
  Transurethrale Resektion der Prostata. {command: neuer Absatz}
  Indikation {command: Doppelpunkt} 74-jähriger Patient mit gutartiger Prostatavergrößerung von 65 ml und
  zweimaligem Harnverhalt trotz Tamsulosin. Der Katheterauslassversuch ist gescheitert. Das PSA beträgt 2,9 ng/ml,
  die Urinkultur ist steril. {command: neuer Absatz}
  Spinalanästhesie, Steinschnittlage, Ceftriaxon 2 g intravenös. Eingehen mit dem Resektoskop unter Sicht. Die
  Harnröhre zeigt keine Striktur. Beide Seitenlappen berühren sich, der Mittellappen ragt in die Blase. Balkenblase
  mit kleinen Pseudodivertikeln, kein Tumor, keine Steine. Die Ostien liegen an typischer Stelle. Aus beiden
  entleert sich klarer Urin. {command: neue Zeile}
  Bipolare Resektion zunächst des Mittellappens, dann des {correction: rechten | nein, zuerst des | linken}
  Seitenlappens und schließlich der Gegenseite bis auf die Kapsel. Der Samenhügel wird dargestellt, an diesem Punkt
  endet die Resektion. Der Schließmuskel bleibt unversehrt. Keine Kapselperforation. Ausspülen der Späne,
  sorgfältige Koagulation. Das Resektat wiegt 38 g und geht zur Histologie. Einlage eines Spülkatheters, Blockung
  mit {correction: 30 | Korrektur, | 50} ml. Die Spülung läuft hellrosa. {command: neuer Absatz}
  Anordnungen {command: Doppelpunkt}
  {command: Spiegelstrich} Dauerspülung bis morgen früh
  {command: Spiegelstrich} Blutbild und Natrium um 18 Uhr
  {command: Spiegelstrich} Bei Blasenkrämpfen Trospium 15 mg oral
  {command: Spiegelstrich} Katheterzug am zweiten Tag, danach Restharnkontrolle
facts:
  - words: Resektion
    occurrence: 1
    kind: procedure
    site: Prostata
    quality: Transurethrale
    severity: severe
  - words: 74-jähriger
    kind: term
    value: 74-jähriger
    severity: relevant
  - words: Prostatavergrößerung
    kind: diagnosis
    quality: gutartiger
    value: 65 ml
    severity: severe
  - words: Harnverhalt
    kind: finding
    quality: zweimaligem
    severity: relevant
  - words: Tamsulosin
    kind: drug
    severity: severe
  - words: Katheterauslassversuch
    kind: procedure
    quality: gescheitert
    severity: relevant
  - words: PSA
    kind: laboratory
    value: 2,9 ng/ml
    severity: severe
  - words: Urinkultur
    kind: laboratory
    quality: steril
    severity: severe
  - words: Spinalanästhesie
    kind: procedure
    severity: relevant
  - words: Steinschnittlage
    kind: term
    severity: relevant
  - words: Ceftriaxon
    kind: drug
    dose: 2 g
    route: intravenös
    severity: severe
  - words: Resektoskop
    kind: term
    severity: relevant
  - words: Striktur
    kind: diagnosis
    polarity: negated
    site: Harnröhre
    severity: relevant
  - words: ragt
    kind: finding
    site: Mittellappen; Blase
    severity: relevant
  - words: berühren
    kind: finding
    side: both
    site: Seitenlappen
    severity: relevant
  - words: Balkenblase
    kind: finding
    severity: relevant
  - words: Pseudodivertikeln
    kind: diagnosis
    quality: kleinen
    severity: relevant
  - words: Tumor
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Steine
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Ostien
    kind: anatomy
    quality: typischer Stelle
    severity: relevant
  - words: klarer
    kind: quality
    side: both
    site: Urin
    severity: relevant
  - words: Resektion
    occurrence: 2
    kind: procedure
    site: Mittellappens
    quality: Bipolare
    severity: relevant
  - words: Seitenlappens
    kind: anatomy
    side: left
    severity: relevant
  - words: Gegenseite
    kind: anatomy
    site: bis auf die Kapsel
    severity: relevant
  - words: Samenhügel
    kind: anatomy
    action: dargestellt
    severity: relevant
  - words: unversehrt
    kind: quality
    site: Schließmuskel
    severity: severe
  - words: Kapselperforation
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Ausspülen
    kind: procedure
    quality: Späne
    severity: relevant
  - words: Koagulation
    kind: procedure
    severity: relevant
  - words: Resektat
    kind: finding
    value: 38 g
    severity: relevant
  - words: Histologie
    kind: procedure
    severity: relevant
  - words: Spülkatheters
    kind: procedure
    severity: relevant
  - words: Blockung
    kind: procedure
    value: 50 ml
    severity: relevant
  - words: Spülung
    kind: finding
    quality: hellrosa
    severity: relevant
  - words: Dauerspülung
    kind: procedure
    time: bis morgen
    severity: relevant
  - words: Blutbild
    kind: laboratory
    time: 18 Uhr
    severity: relevant
  - words: Natrium
    kind: laboratory
    time: 18 Uhr
    severity: relevant
  - words: Blasenkrämpfen
    kind: finding
    site: Harnblase
    uncertain: true
    severity: relevant
  - words: Trospium
    kind: drug
    dose: 15 mg
    route: oral
    severity: severe
  - words: Katheterzug
    kind: procedure
    time: zweiten Tag
    severity: relevant
  - words: Restharnkontrolle
    kind: procedure
    severity: relevant
