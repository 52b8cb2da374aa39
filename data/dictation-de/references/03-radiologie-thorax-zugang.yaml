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
    severity: relevant
  - words: Venenkatheter
    kind: procedure
    side: right
    site: Vene; oberen Hohlvene
    severity: severe
  - words: Pneumothorax
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Pleuraerguss
    kind: finding
    side: left
    quality: Kleiner
    severity: severe
  - words: Infiltrat
    kind: finding
    polarity: negated
    severity: relevant
  - words: Stauung
    kind: finding
    polarity: negated
    severity: relevant
  - words: Aortensklerose
    kind: diagnosis
    site: Aorta
    severity: relevant
  - words: Rippenfraktur
    kind: diagnosis
    side: right
    site: Rippe
    quality: alte
    severity: severe
