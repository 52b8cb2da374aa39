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
    severity: relevant
  - words: allergischen Asthmas
    kind: diagnosis
    severity: severe
  - words: Husten
    kind: finding
    time: Seit Beginn der Birkenblüte
    frequency: zweimal; pro Woche
    severity: relevant
  - words: pfeifender Atmung
    kind: finding
    severity: relevant
  - words: Salbutamol
    occurrence: 1
    kind: drug
    frequency: täglich
    severity: severe
  - words: Kortisonspray
    kind: drug
    time: im Winter
    action: abgesetzt
    severity: severe
  - words: raucht
    kind: finding
    polarity: negated
    severity: relevant
  - words: Haustiere
    kind: term
    polarity: negated
    severity: relevant
  - words: Krankenhausaufenthalt
    kind: procedure
    polarity: negated
    severity: relevant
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
    severity: relevant
  - words: Giemen
    kind: finding
    quality: leises; forcierter Ausatmung
    severity: relevant
  - words: Sättigung
    kind: vital
    value: 98 %
    severity: severe
  - words: Einsekundenkapazität
    kind: laboratory
    value: 74 %
    severity: severe
  - words: Bronchospasmolyse
    kind: procedure
    quality: normalisiert
    severity: relevant
  - words: Restriktion
    kind: finding
    polarity: negated
    severity: relevant
  - words: Pricktest
    kind: procedure
    quality: positiv
    severity: relevant
  - words: Birke
    kind: allergy
    severity: severe
  - words: Hasel
    kind: allergy
    severity: severe
  - words: Gräser
    kind: allergy
    severity: severe
  - words: Hausstaubmilben
    kind: allergy
    polarity: negated
    severity: severe
  - words: Asthma
    kind: diagnosis
    quality: unkontrolliert
    time: derzeit
    severity: severe
  - words: Budesonid
    kind: drug
    dose: 160 µg; ein Hub
    frequency: morgens; abends; bei Bedarf
    severity: severe
  - words: Formoterol
    kind: drug
    dose: 4,5 µg; ein Hub
    frequency: morgens; abends; bei Bedarf
    severity: severe
  - words: Salbutamol
    occurrence: 2
    kind: drug
    action: entfällt
    severity: severe
  - words: Inhalationstechnik
    kind: term
    severity: relevant
  - words: Schnupfen
    kind: diagnosis
    severity: relevant
  - words: Desloratadin
    kind: drug
    dose: 5 mg
    frequency: abends
    severity: severe
  - words: Steroide
    kind: drug
    polarity: negated
    route: Orale
    severity: severe
  - words: Kontrolle
    kind: procedure
    time: in acht Wochen
    severity: relevant
  - words: Spitzenfluss
    kind: procedure
    frequency: morgens; abends
    severity: relevant
  - words: Notfallplan
    kind: term
    severity: relevant
  - words: Äpfeln
    kind: allergy
    quality: rohen
    severity: severe
  - words: juckt
    kind: finding
    site: Gaumen
    severity: relevant
  - words: Kreuzallergie
    kind: allergy
    uncertain: true
    severity: severe
  - words: Anaphylaxie
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Hyposensibilisierung
    kind: procedure
    uncertain: true
    time: im Herbst
    action: beginnen
    severity: relevant
