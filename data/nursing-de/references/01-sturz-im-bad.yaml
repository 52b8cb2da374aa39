language: de
script: |
  Bewohnerin um 6:40 Uhr vor dem Waschbecken am Boden gefunden. Hämatom an der {correction: linken | nein, | rechten}
  Hüfte, keine Kopfverletzung, kein Schwindel. Blutdruck 105/60, Puls 92. {command: neue Zeile} Sie nimmt Apixaban 2,5
  mg 1-0-1. Hausarzt ist informiert.
