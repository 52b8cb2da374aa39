language: de
script: |
  Röntgen Thorax im Liegen. {command: neuer Absatz}
  Der Venenkatheter liegt von {correction: links | nein, von | rechts} kommend mit der Spitze in der oberen
  Hohlvene. Kein Pneumothorax. Kleiner Pleuraerguss links, kein Infiltrat, keine Stauung.
