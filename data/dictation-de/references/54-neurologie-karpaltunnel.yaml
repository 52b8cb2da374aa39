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
