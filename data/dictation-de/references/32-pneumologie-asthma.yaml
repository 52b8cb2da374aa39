language: de
script: |
  Sehr geehrte Frau Kollegin, Ihre 27-jährige Patientin stellte sich heute wegen ihres allergischen Asthmas vor.
  {command: neuer Absatz}
  Seit Beginn der Birkenblüte wacht sie etwa zweimal pro Woche mit Husten und pfeifender Atmung auf und braucht fast
  täglich Salbutamol. Das Kortisonspray hat sie im Winter eigenmächtig abgesetzt. Sie raucht nicht und hält keine
  Haustiere. Ein Krankenhausaufenthalt war nie nötig. Der Vater hat Heuschnupfen, die Schwester Neurodermitis.
  {command: neuer Absatz}
  Auskultatorisch leises Giemen bei forcierter Ausatmung, Sättigung 98 %. Die Einsekundenkapazität beträgt
  {correction: 68 | nein, | 74} % vom Soll und normalisiert sich nach Bronchospasmolyse. Keine Restriktion. Der
  Pricktest ist positiv auf Birke und Hasel{#prick}, negativ auf Hausstaubmilben. {command: neuer Absatz}
  Das Asthma ist derzeit unkontrolliert. Ich habe Budesonid 160 µg mit Formoterol 4,5 µg verordnet, je ein Hub
  morgens und abends und zusätzlich bei Bedarf. Salbutamol entfällt damit. Die Inhalationstechnik haben wir geübt.
  Gegen den Schnupfen Desloratadin 5 mg abends. Orale Steroide sind nicht erforderlich.
  {add #prick: Beim Pricktest habe ich die Gräser vergessen, also hinter Hasel bitte: sowie auf Gräser. | sowie auf
  Gräser} Kontrolle in acht Wochen. Bis dahin soll sie morgens und abends den Spitzenfluss messen und aufschreiben,
  einen Notfallplan hat sie erhalten. Nach rohen Äpfeln juckt ihr der Gaumen, vermutlich eine Kreuzallergie. Eine
  Anaphylaxie gab es nie. {command: neue Zeile}
  Bei stabiler Lage können wir im Herbst eine Hyposensibilisierung beginnen. {command: neuer Absatz}
  Freundliche Grüße
