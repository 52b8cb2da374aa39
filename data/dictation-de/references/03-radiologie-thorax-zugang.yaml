language: de
script: |
  Röntgen Thorax im Liegen. {command: neuer Absatz}
  Der Venenkatheter liegt von {correction: links | nein, von | rechts} kommend mit der Spitze in der oberen
  Hohlvene. Kein Pneumothorax. Kleiner Pleuraerguss links, kein Infiltrat, keine Stauung.
  Nebenbefundlich zeigen sich eine Aortensklerose und eine alte Rippenfraktur rechts.
facts:
  - words: Röntgen Thorax
    kind: procedure
    quality: im Liegen
  - words: Venenkatheter
    kind: procedure
    side: right
    site: Vene; oberen Hohlvene
  - words: Pneumothorax
    kind: diagnosis
    polarity: negated
  - words: Pleuraerguss
    kind: finding
    side: left
    quality: Kleiner
  - words: Infiltrat
    kind: finding
    polarity: negated
  - words: Stauung
    kind: finding
    polarity: negated
  - words: Aortensklerose
    kind: diagnosis
    site: Aorta
  - words: Rippenfraktur
    kind: diagnosis
    side: right
    site: Rippe
    quality: alte
    severity: severe
