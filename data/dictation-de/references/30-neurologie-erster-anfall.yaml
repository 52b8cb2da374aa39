language: de
script: |
  Neurologische Notaufnahme. {command: neuer Absatz}
  Ein 22-jähriger Student wird nach einem erstmaligen generalisierten Krampfanfall gebracht. Die Mitbewohnerin
  beobachtete gegen 7 Uhr einen Schrei, dann Versteifung und rhythmische Zuckungen über etwa {correction: fünf |
  nein, sie sagte | zwei} Minuten. Danach war er eine halbe Stunde verwirrt. In der Nacht hatte er kaum geschlafen.
  Auf Nachfrage berichtet er, dass ihm morgens seit Jahren manchmal die Arme zucken. Keine Drogen, keine
  Fieberkrämpfe als Kind. Eine Cousine hat eine Epilepsie. {command: neuer Absatz}
  Jetzt wach und orientiert. Seitlicher Zungenbiss links, keine Paresen, kein Meningismus. Beide Schultern sind frei
  beweglich. Temperatur 37,1 °C, Blutzucker 102 mg/dl, Elektrolyte normal. Das CT ist unauffällig. Im EEG
  generalisierte epilepsietypische Potenziale. {command: neuer Absatz}
  Verdacht auf juvenile myoklonische Epilepsie. Beginn mit {correction: Lamotrigin | äh, ich meine | Levetiracetam}
  500 mg zweimal täglich, auf mögliche Reizbarkeit wurde hingewiesen. Er darf vorerst nicht Auto fahren und nicht
  allein schwimmen. Regelmäßiger Schlaf ist der wichtigste Punkt. MRT ambulant, Termin in der Anfallssprechstunde in
  vier Wochen.
facts:
  - words: 22-jähriger
    kind: term
    value: 22-jähriger
  - words: Krampfanfall
    kind: finding
    quality: erstmaligen; generalisierten
  - words: Schrei
    kind: finding
    time: 7 Uhr
  - words: Versteifung
    kind: finding
  - words: Zuckungen
    kind: finding
    quality: rhythmische
    time: über zwei Minuten
  - words: verwirrt
    kind: finding
    time: eine halbe Stunde
  - words: kaum geschlafen
    kind: finding
    time: In der Nacht
  - words: zucken
    kind: finding
    site: Arme
    time: morgens; seit Jahren
  - words: Drogen
    kind: finding
    polarity: negated
  - words: Fieberkrämpfe
    kind: diagnosis
    polarity: negated
    time: als Kind
  - words: Epilepsie
    occurrence: 1
    kind: diagnosis
    person: cousin
    severity: severe
  - words: wach
    kind: quality
    time: Jetzt
  - words: orientiert
    kind: quality
  - words: Zungenbiss
    kind: finding
    side: left
  - words: Paresen
    kind: finding
    polarity: negated
  - words: Meningismus
    kind: finding
    polarity: negated
    site: Nacken
  - words: beweglich
    kind: quality
    side: both
    site: Schultern
  - words: Temperatur
    kind: vital
    value: 37,1 °C
    severity: severe
  - words: Blutzucker
    kind: laboratory
    value: 102 mg/dl
    severity: severe
  - words: Elektrolyte
    kind: laboratory
    quality: normal
  - words: CT
    kind: procedure
    quality: unauffällig
  - words: EEG
    kind: procedure
  - words: epilepsietypische Potenziale
    kind: finding
    quality: generalisierte
  - words: Epilepsie
    occurrence: 2
    kind: diagnosis
    quality: juvenile; myoklonische
    uncertain: true
    severity: severe
  - words: Levetiracetam
    kind: drug
    dose: 500 mg
    frequency: zweimal; täglich
    action: Beginn
    severity: severe
  - words: Reizbarkeit
    kind: finding
    uncertain: true
  - words: Auto fahren
    kind: term
    polarity: negated
    time: vorerst
  - words: allein schwimmen
    kind: term
    polarity: negated
  - words: Schlaf
    kind: term
    quality: Regelmäßiger
  - words: MRT
    kind: procedure
    quality: ambulant
  - words: Anfallssprechstunde
    kind: procedure
    time: in vier Wochen
