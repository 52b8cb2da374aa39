language: de
script: |
  Vermerk über das Telefonat mit der Mandantin. {command: neue Zeile} Ihr Vater ist am 21. Januar verstorben. Ein
  handschriftliches Testament setzt den Bruder als Alleinerben ein. Zum Nachlass gehört ein Reihenhaus im Wert von
  etwa 320.000 Euro. {delete: Schulden bestehen nicht. | letzten Satz streichen} Ob Schulden bestehen, weiß sie nicht.
  Ich habe ihr geraten, den Pflichtteil geltend zu machen und ein notarielles Nachlassverzeichnis zu verlangen.
  Wiedervorlage in zwei Wochen.
