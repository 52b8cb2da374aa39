language: de
script: |
  Bewohnerin um 6:40 Uhr vor dem Waschbecken am Boden gefunden. Hämatom an der {correction: linken | nein, | rechten}
  Hüfte, keine Kopfverletzung, kein Schwindel. Blutdruck 105/60, Puls 92. {command: neue Zeile} Sie nimmt Apixaban 2,5
  mg 1-0-1. Hausarzt ist informiert.
facts:
  - words: am Boden gefunden
    kind: finding
    time: 6:40 Uhr
  - words: Hämatom
    kind: finding
    side: right
    site: Hüfte
    severity: severe
  - words: Kopfverletzung
    kind: diagnosis
    polarity: negated
    site: Kopf
  - words: Schwindel
    kind: finding
    polarity: negated
  - words: Blutdruck
    kind: vital
    value: 105/60
    severity: severe
  - words: Puls
    kind: vital
    value: '92'
    severity: severe
  - words: Apixaban
    kind: drug
    dose: 2,5 mg
    frequency: 1-0-1
  - words: Hausarzt
    kind: term
    action: informiert
