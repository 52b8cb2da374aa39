language: de
script: |
  Protokoll der Vorstandssitzung, Beginn 18 Uhr. {#kopf}{command: neuer Absatz} Es wurde beschlossen {command:
  Doppelpunkt} {command: Spiegelstrich} Der Mitgliedsbeitrag steigt um 4,5 %. {command: Spiegelstrich} Für das
  Dach{#angebot} der Turnhalle werden drei Angebote eingeholt. {command: Spiegelstrich} Das Sommerfest findet in
  diesem Jahr nicht statt. {#faehig: Der Vorstand war beschlussfähig.} {move #faehig #kopf: Die Beschlussfähigkeit
  bitte vorziehen, direkt hinter den Beginn.} {add #angebot: Und zum Dach kommen noch die Fenster dazu. | und die
  Fenster}
