language: de
script: |
  Mammographie beidseits in zwei Ebenen mit ergänzender Sonographie. {command: neuer Absatz}
  54-jährige Patientin mit selbst getastetem Knoten rechts. Keine Hormontherapie. Die Schwester erkrankte mit 48
  Jahren an Brustkrebs. Voraufnahmen von 2024 liegen vor. {command: neuer Absatz}
  Rechts {command: Doppelpunkt} Mäßig dichtes Drüsengewebe. Oben {correction: innen | nein, oben | außen} findet
  sich ein neuer, strahlig begrenzter Herd von 16 mm mit einzelnen vielgestaltigen Mikroverkalkungen. Sonographisch
  ist er echoarm mit Schallschatten und liegt 4 cm von der Brustwarze entfernt. Keine Hauteinziehung. In der
  Achselhöhle ein Lymphknoten mit fraglich verdickter Rinde. {command: neue Zeile}
  Links {command: Doppelpunkt} Kein Herdbefund, kein verdächtiger Mikrokalk. Unveränderte einfache Zyste von 9 mm
  hinter der Brustwarze. Die Achselhöhle ist frei. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Hochgradig karzinomverdächtiger Befund rechts, gutartiger Befund links. Die
  Stanzbiopsie von Herd und Lymphknoten ist für {correction: Dienstag | nein, für | Mittwoch} um 10 Uhr vereinbart.
  Die Patientin nimmt keine Gerinnungshemmer und verträgt Lokalanästhetika.
facts:
  - words: Mammographie
    kind: procedure
    side: both
    severity: relevant
  - words: Sonographie
    kind: procedure
    severity: relevant
  - words: 54-jährige
    kind: term
    value: 54-jährige
    severity: relevant
  - words: Knoten
    kind: finding
    side: right
    quality: getastetem
    severity: severe
  - words: Hormontherapie
    kind: drug
    polarity: negated
    severity: severe
  - words: Brustkrebs
    kind: diagnosis
    person: sister
    site: Mamma
    time: 48 Jahren
    severity: severe
  - words: Voraufnahmen
    kind: term
    time: '2024'
    severity: relevant
  - words: Drüsengewebe
    kind: anatomy
    side: right
    quality: Mäßig; dichtes
    severity: relevant
  - words: Herd
    occurrence: 1
    kind: finding
    side: right
    site: Oben außen
    quality: neuer; strahlig
    value: 16 mm
    severity: severe
  - words: Mikroverkalkungen
    kind: finding
    quality: vielgestaltigen
    severity: relevant
  - words: Sonographisch
    kind: procedure
    quality: echoarm
    severity: relevant
  - words: Schallschatten
    kind: finding
    severity: relevant
  - words: Brustwarze
    occurrence: 1
    kind: anatomy
    value: 4 cm
    severity: relevant
  - words: Hauteinziehung
    kind: finding
    polarity: negated
    site: Haut
    severity: relevant
  - words: verdickter
    kind: quality
    uncertain: true
    side: right
    site: Achselhöhle; Lymphknoten; Rinde
    severity: severe
  - words: Herdbefund
    kind: finding
    polarity: negated
    side: left
    severity: severe
  - words: Mikrokalk
    kind: finding
    polarity: negated
    side: left
    quality: verdächtiger
    severity: severe
  - words: Zyste
    kind: diagnosis
    side: left
    site: Brustwarze
    quality: Unveränderte; einfache
    value: 9 mm
    severity: relevant
  - words: frei
    kind: quality
    side: left
    site: Achselhöhle
    severity: relevant
  - words: karzinomverdächtiger
    kind: finding
    side: right
    quality: Hochgradig
    severity: severe
  - words: gutartiger
    kind: quality
    side: left
    severity: severe
  - words: Stanzbiopsie
    kind: procedure
    site: Herd; Lymphknoten
    time: für Mittwoch; 10 Uhr
    severity: relevant
  - words: Gerinnungshemmer
    kind: drug
    polarity: negated
    severity: severe
  - words: Lokalanästhetika
    kind: drug
    quality: verträgt
    severity: severe
