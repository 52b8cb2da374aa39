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
