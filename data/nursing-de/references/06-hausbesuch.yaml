language: de
script: |
  Beim Hausbesuch Ödeme an beiden Knöcheln. Gewicht 78,5 kg, Zunahme seit drei Tagen. Keine Brustschmerzen. {delete:
  Tabletten wurden genommen. | streich das} Torasemid 10 mg hat er gestern nicht genommen. {command: neue Zeile}
  Ramipril 5 mg 1-0-0 für die Woche gerichtet. Die Ehefrau ist erkältet.
facts:
  - words: Ödeme
    kind: finding
    side: both
    site: Knöcheln
  - words: Gewicht
    kind: vital
    value: 78,5 kg
    severity: severe
  - words: Zunahme
    kind: finding
    time: seit drei Tagen
  - words: Brustschmerzen
    kind: finding
    polarity: negated
    site: Brust
  - words: Torasemid
    kind: drug
    polarity: negated
    time: gestern
    dose: 10 mg
  - words: Ramipril
    kind: drug
    time: für die Woche
    dose: 5 mg
    frequency: 1-0-0
  - words: erkältet
    kind: diagnosis
    person: wife
    severity: severe
