language: de
script: |
  Hemithyreoidektomie rechts bei kaltem Knoten. {command: neuer Absatz}
  Die 44-jährige Lehrerin hat einen wachsenden Knoten von 3 cm, die Punktion ergab eine follikuläre Neoplasie. Ein
  Karzinom lässt sich somit nicht ausschließen. Die Stoffwechsellage ist euthyreot, das Calcitonin normal. Beide
  Stimmbänder waren gestern frei beweglich. {command: neuer Absatz}
  Lagerung mit leicht überstrecktem Kopf. Kragenschnitt von 4 cm in einer Hautfalte, Durchtrennen des Platysmas und
  Auseinanderdrängen der geraden Halsmuskulatur. Der Nervus vagus wird aufgesucht und gibt ein regelrechtes Signal.
  Kapselnahes Absetzen der oberen Polgefäße. Der Knoten ist derb, aber gut verschieblich und wächst nicht in die
  Umgebung ein. Darstellen des Nervus recurrens, der {correction: vor | nein, | hinter} der unteren
  Schilddrüsenarterie verläuft. Die obere Nebenschilddrüse bleibt gut durchblutet erhalten. Die untere verfärbt sich
  dunkel und wird deshalb zerkleinert und in den rechten Kopfwendermuskel verpflanzt. Ablösen des Lappens von der
  Luftröhre und Absetzen samt Isthmus. Keine verdächtigen Lymphknoten. Das Nervensignal ist am Ende unverändert.
  {delete: Einlage einer Drainage. | Ach nein, Satz löschen.} Auch unter Überdruckbeatmung keine Blutung. Naht der
  Muskulatur, Intrakutannaht. {command: neuer Absatz}
  Postoperativ stündlich den Hals kontrollieren, bei Schwellung oder Stridor sofort den Dienstarzt rufen. Kalzium
  morgen früh. Vorerst kein Levothyroxin, Schilddrüsenwerte in {correction: vier | | sechs} Wochen.
facts:
  - words: Hemithyreoidektomie
    kind: procedure
    side: right
    severity: severe
  - words: kaltem Knoten
    kind: diagnosis
    severity: severe
  - words: 44-jährige
    kind: term
    value: 44-jährige
  - words: Knoten
    occurrence: 2
    kind: finding
    quality: wachsenden
    value: 3 cm
  - words: Punktion
    kind: procedure
  - words: Neoplasie
    kind: diagnosis
    quality: follikuläre
    severity: severe
  - words: Karzinom
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: euthyreot
    kind: quality
  - words: Calcitonin
    kind: laboratory
    quality: normal
  - words: beweglich
    kind: quality
    side: both
    site: Stimmbänder
    time: gestern
  - words: Lagerung
    kind: procedure
    site: Kopf
    quality: überstrecktem
  - words: Kragenschnitt
    kind: procedure
    value: 4 cm
  - words: Durchtrennen
    kind: procedure
    site: Platysmas
  - words: Halsmuskulatur
    kind: anatomy
    action: Auseinanderdrängen
  - words: Nervus vagus
    kind: anatomy
  - words: Signal
    kind: finding
    quality: regelrechtes
  - words: Polgefäße
    kind: anatomy
    quality: oberen
    action: Absetzen
  - words: Knoten
    occurrence: 3
    kind: finding
    quality: derb
  - words: verschieblich
    kind: quality
  - words: wächst
    kind: finding
    polarity: negated
    site: Umgebung
  - words: Nervus recurrens
    kind: anatomy
    action: Darstellen
  - words: Schilddrüsenarterie
    kind: anatomy
    quality: unteren
  - words: Nebenschilddrüse
    kind: anatomy
    quality: obere; gut durchblutet; erhalten
  - words: verfärbt
    kind: finding
    site: Nebenschilddrüse
    quality: untere; dunkel
  - words: zerkleinert
    kind: procedure
  - words: verpflanzt
    kind: procedure
    side: right
    site: Kopfwendermuskel
  - words: Ablösen
    kind: procedure
    site: Lappens; Luftröhre
  - words: Isthmus
    kind: anatomy
    action: Absetzen
  - words: Lymphknoten
    kind: finding
    polarity: negated
    quality: verdächtigen
  - words: Nervensignal
    kind: finding
    quality: unverändert
  - words: Überdruckbeatmung
    kind: procedure
  - words: Blutung
    kind: finding
    polarity: negated
  - words: Naht
    kind: procedure
    site: Muskulatur
  - words: Intrakutannaht
    kind: procedure
  - words: kontrollieren
    kind: procedure
    site: Hals
    time: Postoperativ
    frequency: stündlich
  - words: Schwellung
    kind: finding
    uncertain: true
  - words: Stridor
    kind: finding
    uncertain: true
    severity: severe
  - words: Dienstarzt
    kind: term
    time: sofort
    action: rufen
  - words: Kalzium
    kind: laboratory
    time: morgen früh
  - words: Levothyroxin
    kind: drug
    polarity: negated
  - words: Schilddrüsenwerte
    kind: laboratory
    time: in sechs Wochen
