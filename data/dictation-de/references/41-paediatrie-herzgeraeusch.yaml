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
facts:
  - words: kinderkardiologische Untersuchung
    kind: procedure
  - words: sieben Wochen alten
    kind: term
    value: sieben Wochen alten
  - words: Systolikum
    kind: finding
    side: left
    site: Brustbein
    quality: raues
  - words: beschrieben
    kind: term
    polarity: negated
    time: in der Geburtsklinik
  - words: reif
    kind: quality
  - words: spontan
    kind: quality
  - words: 3400 g
    kind: vital
    value: 3400 g
    severity: severe
  - words: schwitzt
    kind: finding
    quality: beim Stillen
  - words: Pausen
    kind: finding
    quality: häufig
  - words: Blau
    kind: finding
    polarity: negated
  - words: zugenommen
    kind: vital
    time: letzten zwei Wochen
    value: 120 g
  - words: Atemfrequenz
    kind: vital
    value: 58 pro Minute
    severity: severe
  - words: Einziehungen
    kind: finding
    quality: leichten
  - words: Sättigung
    kind: vital
    site: Hand; Fuß
    value: 98 %
  - words: Leistenpulse
    kind: finding
    side: both
    site: Leiste
    quality: kräftig
  - words: tastbar
    kind: quality
    site: Leber; Rippenbogen
    value: 2 cm
  - words: Fieber
    kind: finding
    polarity: negated
  - words: Vitamin D
    kind: drug
    dose: 500 Einheiten
    frequency: täglich
  - words: Vorhofseptumdefekt
    kind: diagnosis
    person: father
    time: als Kind
    severity: severe
  - words: operiert
    kind: procedure
    person: father
    severity: severe
  - words: Ventrikelseptumdefekt
    kind: diagnosis
    uncertain: true
    severity: severe
  - words: Herzinsuffizienz
    kind: diagnosis
    site: Herz
    quality: beginnender
    uncertain: true
    severity: severe
  - words: Echokardiographie
    kind: procedure
    time: in dieser Woche
