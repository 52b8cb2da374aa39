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
  - words: Prostatavergrößerung
    kind: diagnosis
    quality: gutartiger
    value: 65 ml
  - words: Harnverhalt
    kind: finding
    quality: zweimaligem
  - words: Tamsulosin
    kind: drug
  - words: Katheterauslassversuch
    kind: procedure
    quality: gescheitert
  - words: PSA
    kind: laboratory
    value: 2,9 ng/ml
  - words: Urinkultur
    kind: laboratory
    quality: steril
  - words: Spinalanästhesie
    kind: procedure
  - words: Steinschnittlage
    kind: term
  - words: Ceftriaxon
    kind: drug
    dose: 2 g
    route: intravenös
    severity: severe
  - words: Resektoskop
    kind: term
  - words: Striktur
    kind: diagnosis
    polarity: negated
    site: Harnröhre
  - words: ragt
    kind: finding
    site: Mittellappen; Blase
  - words: berühren
    kind: finding
    side: both
    site: Seitenlappen
  - words: Balkenblase
    kind: finding
  - words: Pseudodivertikeln
    kind: diagnosis
    quality: kleinen
  - words: Tumor
    kind: diagnosis
    polarity: negated
  - words: Steine
    kind: diagnosis
    polarity: negated
  - words: Ostien
    kind: anatomy
    quality: typischer Stelle
  - words: klarer
    kind: quality
    side: both
    site: Urin
  - words: Resektion
    occurrence: 2
    kind: procedure
    site: Mittellappens
    quality: Bipolare
  - words: Seitenlappens
    kind: anatomy
    side: left
  - words: Gegenseite
    kind: anatomy
    site: bis auf die Kapsel
  - words: Samenhügel
    kind: anatomy
    action: dargestellt
  - words: unversehrt
    kind: quality
    site: Schließmuskel
  - words: Kapselperforation
    kind: diagnosis
    polarity: negated
  - words: Ausspülen
    kind: procedure
    quality: Späne
  - words: Koagulation
    kind: procedure
  - words: Resektat
    kind: finding
    value: 38 g
  - words: Histologie
    kind: procedure
  - words: Spülkatheters
    kind: procedure
  - words: Blockung
    kind: procedure
    value: 50 ml
  - words: Spülung
    kind: finding
    quality: hellrosa
  - words: Dauerspülung
    kind: procedure
    time: bis morgen
  - words: Blutbild
    kind: laboratory
    time: 18 Uhr
  - words: Natrium
    kind: laboratory
    time: 18 Uhr
  - words: Blasenkrämpfen
    kind: finding
    site: Harnblase
    uncertain: true
  - words: Trospium
    kind: drug
    dose: 15 mg
    route: oral
    severity: severe
  - words: Katheterzug
    kind: procedure
    time: zweiten Tag
  - words: Restharnkontrolle
    kind: procedure
