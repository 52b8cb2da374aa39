language: de
script: |
  Neurographie beider Hände {command: Punkt} {command: neuer Absatz}
  Nächtliches Einschlafen der ersten drei Finger {command: Komma} rechts mehr als links {command: Punkt} Keine
  Atrophie des Daumenballens {command: Punkt} {command: neue Zeile}
  Die distale motorische Latenz des Nervus {correction: ulnaris | äh, | medianus} ist rechts mit 5,4 Millisekunden
  deutlich verlängert {command: Komma} links grenzwertig {command: Punkt} Kein Hinweis auf eine Polyneuropathie
  {command: Punkt} {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Karpaltunnelsyndrom rechts {command: Punkt} Zunächst Nachtschiene für acht
  Wochen {command: Komma} bei bleibender Taubheit Operation {command: Punkt}
facts:
  - words: Neurographie
    kind: procedure
    side: both
    site: Hände
  - words: Einschlafen
    kind: finding
    side: both
    site: ersten drei Finger
    quality: rechts mehr als links
    time: Nächtliches
  - words: Atrophie
    kind: finding
    polarity: negated
    site: Daumenballens
  - words: Latenz
    kind: laboratory
    side: right
    site: Nervus medianus
    quality: distale; motorische; verlängert
    value: 5,4 Millisekunden
  - words: grenzwertig
    kind: quality
    side: left
  - words: Polyneuropathie
    kind: diagnosis
    polarity: negated
  - words: Karpaltunnelsyndrom
    kind: diagnosis
    side: right
    site: Karpaltunnel
  - words: Nachtschiene
    kind: procedure
    time: für acht Wochen
  - words: Taubheit
    kind: finding
    quality: bleibender
    uncertain: true
  - words: Operation
    kind: procedure
    uncertain: true
