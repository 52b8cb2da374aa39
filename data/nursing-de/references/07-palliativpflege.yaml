language: de
script: |
  Patient am Nachmittag unruhig, Atemfrequenz 26 pro Minute. Morphin {correction: 10 | ich meine | 5} mg subkutan
  gegeben, danach keine Luftnot mehr. Fentanylpflaster 25 µg/h am linken Oberarm erneuert. {command: neuer Absatz}
  Kein Stuhlgang seit Montag.
