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
