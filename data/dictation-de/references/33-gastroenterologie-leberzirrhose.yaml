language: de
script: |
  Visite, vierter Tag nach Aufnahme wegen dekompensierter alkoholischer Leberzirrhose. {command: neuer Absatz}
  Der Patient ist heute deutlich wacher. Bei Aufnahme lag er fast im Koma, jetzt ist er zu allen Qualitäten
  orientiert. Nur noch angedeuteter Flattertremor. Drei weiche Stühle, kein Teerstuhl, kein Bluterbrechen. Keine
  Entzugszeichen. {command: neue Zeile}
  Blutdruck 102/60 mmHg, Puls 78, Temperatur 36,9 °C. Gewicht 81 kg, also ein Kilogramm weniger als gestern. Der
  Bauch ist nach der Punktion von {correction: drei | nein, es waren | fünf} Litern weich und nicht
  druckschmerzhaft. Im Punktat kein Hinweis auf eine spontan bakterielle Peritonitis. {command: neue Zeile}
  Bilirubin 3,1 mg/dl, Kreatinin 1,3 mg/dl, Natrium 131 mmol/l, Kalium 5,4 mmol/l. {command: neuer Absatz}
  Plan {command: Doppelpunkt} Wegen der {correction: Hypokaliämie | äh, | Hyperkaliämie} Spironolacton auf 50 mg
  täglich halbieren. Torasemid 10 mg morgens unverändert. Lactulose 20 ml dreimal täglich, Rifaximin 550 mg zweimal
  täglich und Thiamin 100 mg oral weiter. Keine Schlafmittel. {delete: Eiweißarme Kost. | Nein, das streichen.}
  Eiweißreiche Kost mit Spätmahlzeit. Morgen Gastroskopie mit der Frage nach Varizen, dafür ab Mitternacht nüchtern.
  Der Suchtberatung hat er zugestimmt.
facts:
  - words: Aufnahme
    occurrence: 1
    kind: term
    time: vierter Tag
  - words: Leberzirrhose
    kind: diagnosis
    site: Leber
    quality: dekompensierter; alkoholischer
    severity: severe
  - words: wacher
    kind: quality
    time: heute
  - words: Koma
    kind: finding
    quality: fast
    time: Bei Aufnahme
  - words: orientiert
    kind: quality
    time: jetzt
  - words: Flattertremor
    kind: finding
    quality: angedeuteter
  - words: Stühle
    kind: finding
    quality: weiche
    value: Drei
  - words: Teerstuhl
    kind: finding
    polarity: negated
  - words: Bluterbrechen
    kind: finding
    polarity: negated
  - words: Entzugszeichen
    kind: finding
    polarity: negated
  - words: Blutdruck
    kind: vital
    value: 102/60 mmHg
    severity: severe
  - words: Puls
    kind: vital
    value: '78'
    severity: severe
  - words: Temperatur
    kind: vital
    value: 36,9 °C
    severity: severe
  - words: Gewicht
    kind: vital
    value: 81 kg
    severity: severe
  - words: weniger
    kind: quality
    value: ein Kilogramm
    time: gestern
  - words: Punktion
    kind: procedure
    site: Bauch
    value: fünf Litern
  - words: weich
    kind: quality
    site: Bauch
  - words: druckschmerzhaft
    kind: finding
    polarity: negated
  - words: Punktat
    kind: term
  - words: Peritonitis
    kind: diagnosis
    polarity: negated
    quality: spontan; bakterielle
  - words: Bilirubin
    kind: laboratory
    value: 3,1 mg/dl
    severity: severe
  - words: Kreatinin
    kind: laboratory
    value: 1,3 mg/dl
    severity: severe
  - words: Natrium
    kind: laboratory
    value: 131 mmol/l
    severity: severe
  - words: Kalium
    kind: laboratory
    value: 5,4 mmol/l
    severity: severe
  - words: Hyperkaliämie
    kind: diagnosis
  - words: Spironolacton
    kind: drug
    dose: 50 mg
    frequency: täglich
    action: halbieren
    severity: severe
  - words: Torasemid
    kind: drug
    dose: 10 mg
    frequency: morgens
    action: unverändert
  - words: Lactulose
    kind: drug
    dose: 20 ml
    frequency: dreimal; täglich
    action: weiter
    severity: severe
  - words: Rifaximin
    kind: drug
    dose: 550 mg
    frequency: zweimal; täglich
    action: weiter
    severity: severe
  - words: Thiamin
    kind: drug
    dose: 100 mg
    route: oral
    action: weiter
    severity: severe
  - words: Schlafmittel
    kind: drug
    polarity: negated
  - words: Kost
    kind: procedure
    quality: Eiweißreiche
  - words: Spätmahlzeit
    kind: term
  - words: Gastroskopie
    kind: procedure
    time: Morgen
  - words: Varizen
    kind: diagnosis
    uncertain: true
  - words: nüchtern
    kind: quality
    time: ab Mitternacht
  - words: Suchtberatung
    kind: procedure
    action: zugestimmt
