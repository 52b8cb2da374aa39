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
facts:
  - words: 27-jährige
    kind: term
    value: 27-jährige
  - words: allergischen Asthmas
    kind: diagnosis
  - words: Husten
    kind: finding
    time: Seit Beginn der Birkenblüte
    frequency: zweimal; pro Woche
  - words: pfeifender Atmung
    kind: finding
  - words: Salbutamol
    occurrence: 1
    kind: drug
    frequency: täglich
  - words: Kortisonspray
    kind: drug
    time: im Winter
    action: abgesetzt
  - words: raucht
    kind: finding
    polarity: negated
  - words: Haustiere
    kind: term
    polarity: negated
  - words: Krankenhausaufenthalt
    kind: procedure
    polarity: negated
  - words: Heuschnupfen
    kind: diagnosis
    person: father
    severity: severe
  - words: Neurodermitis
    kind: diagnosis
    person: sister
    severity: severe
  - words: Auskultatorisch
    kind: procedure
  - words: Giemen
    kind: finding
    quality: leises; forcierter Ausatmung
  - words: Sättigung
    kind: vital
    value: 98 %
    severity: severe
  - words: Einsekundenkapazität
    kind: laboratory
    value: 74 %
  - words: Bronchospasmolyse
    kind: procedure
    quality: normalisiert
  - words: Restriktion
    kind: finding
    polarity: negated
  - words: Pricktest
    kind: procedure
    quality: positiv
  - words: Birke
    kind: allergy
    severity: severe
  - words: Hasel
    kind: allergy
  - words: Gräser
    kind: allergy
  - words: Hausstaubmilben
    kind: allergy
    polarity: negated
  - words: Asthma
    kind: diagnosis
    quality: unkontrolliert
    time: derzeit
  - words: Budesonid
    kind: drug
    dose: 160 µg; ein Hub
    frequency: morgens; abends; bei Bedarf
    severity: severe
  - words: Formoterol
    kind: drug
    dose: 4,5 µg; ein Hub
    frequency: morgens; abends; bei Bedarf
  - words: Salbutamol
    occurrence: 2
    kind: drug
    action: entfällt
    severity: severe
  - words: Inhalationstechnik
    kind: term
  - words: Schnupfen
    kind: diagnosis
  - words: Desloratadin
    kind: drug
    dose: 5 mg
    frequency: abends
    severity: severe
  - words: Steroide
    kind: drug
    polarity: negated
    route: Orale
  - words: Kontrolle
    kind: procedure
    time: in acht Wochen
  - words: Spitzenfluss
    kind: procedure
    frequency: morgens; abends
  - words: Notfallplan
    kind: term
  - words: Äpfeln
    kind: allergy
    quality: rohen
    severity: severe
  - words: juckt
    kind: finding
    site: Gaumen
  - words: Kreuzallergie
    kind: allergy
    uncertain: true
  - words: Anaphylaxie
    kind: diagnosis
    polarity: negated
  - words: Hyposensibilisierung
    kind: procedure
    uncertain: true
    time: im Herbst
    action: beginnen
