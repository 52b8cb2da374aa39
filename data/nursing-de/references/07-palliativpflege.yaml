language: de
script: |
  Patient am Nachmittag unruhig, Atemfrequenz 26 pro Minute. Morphin {correction: 10 | ich meine | 5} mg subkutan
  gegeben, danach keine Luftnot mehr. Fentanylpflaster 25 µg/h am linken Oberarm erneuert. {command: neuer Absatz}
  Kein Stuhlgang seit Montag.
facts:
  - words: unruhig
    kind: finding
    time: am Nachmittag
  - words: Atemfrequenz
    kind: vital
    value: 26 pro Minute
    severity: severe
  - words: Morphin
    kind: drug
    dose: 5 mg
    route: subkutan
  - words: Luftnot
    kind: finding
    polarity: negated
  - words: Fentanylpflaster
    kind: drug
    side: left
    site: Oberarm
    dose: 25 µg/h
    action: erneuert
  - words: Stuhlgang
    kind: finding
    polarity: negated
    time: seit Montag
