language: de
script: |
  Sehr geehrte Frau Kollegin, ich bitte um kinderkardiologische Untersuchung eines {correction: sechs | nein,
  inzwischen | sieben} Wochen alten Säuglings. {command: neuer Absatz}
  Bei der Vorsorge fiel mir ein raues Systolikum links neben dem Brustbein auf, das in der Geburtsklinik nicht
  beschrieben war. Der Junge kam reif und spontan mit 3400 g zur Welt. Die Mutter erzählt, dass er beim Stillen
  schwitzt und häufig Pausen macht. Blau geworden sei er nie. In den letzten zwei Wochen hat er nur 120 g
  zugenommen. {command: neuer Absatz}
  Atemfrequenz 58 pro Minute mit leichten Einziehungen, Sättigung 98 % an Hand und Fuß. Die Leistenpulse sind
  beidseits kräftig, die Leber ist 2 cm unter dem Rippenbogen tastbar. Kein Fieber. Er bekommt nur Vitamin D, 500
  Einheiten täglich. Der Vater wurde als Kind an einem Vorhofseptumdefekt operiert. {command: neuer Absatz}
  Ich vermute einen Ventrikelseptumdefekt mit beginnender Herzinsuffizienz und wäre für eine Echokardiographie noch
  in dieser Woche dankbar. {command: neue Zeile}
  Viele Grüße
