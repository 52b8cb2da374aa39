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
  - words: Sonographie
    kind: procedure
  - words: 54-jährige
    kind: term
    value: 54-jährige
  - words: Knoten
    kind: finding
    side: right
    quality: getastetem
  - words: Hormontherapie
    kind: drug
    polarity: negated
  - words: Brustkrebs
    kind: diagnosis
    person: sister
    site: Mamma
    time: 48 Jahren
  - words: Voraufnahmen
    kind: term
    time: '2024'
  - words: Drüsengewebe
    kind: anatomy
    side: right
    quality: Mäßig; dichtes
  - words: Herd
    occurrence: 1
    kind: finding
    side: right
    site: Oben außen
    quality: neuer; strahlig
    value: 16 mm
  - words: Mikroverkalkungen
    kind: finding
    quality: vielgestaltigen
  - words: Sonographisch
    kind: procedure
    quality: echoarm
  - words: Schallschatten
    kind: finding
  - words: Brustwarze
    occurrence: 1
    kind: anatomy
    value: 4 cm
  - words: Hauteinziehung
    kind: finding
    polarity: negated
    site: Haut
  - words: verdickter
    kind: quality
    uncertain: true
    side: right
    site: Achselhöhle; Lymphknoten; Rinde
  - words: Herdbefund
    kind: finding
    polarity: negated
    side: left
  - words: Mikrokalk
    kind: finding
    polarity: negated
    side: left
    quality: verdächtiger
  - words: Zyste
    kind: diagnosis
    side: left
    site: Brustwarze
    quality: Unveränderte; einfache
    value: 9 mm
  - words: frei
    kind: quality
    side: left
    site: Achselhöhle
  - words: karzinomverdächtiger
    kind: finding
    side: right
    quality: Hochgradig
  - words: gutartiger
    kind: quality
    side: left
    severity: severe
  - words: Stanzbiopsie
    kind: procedure
    site: Herd; Lymphknoten
    time: für Mittwoch; 10 Uhr
  - words: Gerinnungshemmer
    kind: drug
    polarity: negated
  - words: Lokalanästhetika
    kind: drug
    quality: verträgt
