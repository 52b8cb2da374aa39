language: de
script: |
  Liebe Kollegen der Rhythmologie, {command: neuer Absatz}
  ich bitte um kurzfristige Übernahme eines 81-jährigen Patienten zur Schrittmacherimplantation. Er ist in den
  letzten drei Wochen {correction: zweimal | nein, mit gestern | dreimal} ohne Vorboten bewusstlos geworden, einmal
  davon im Sitzen. Kein Zungenbiss, kein Einnässen, jeweils rasche Reorientierung. Beim letzten Sturz zog er sich
  eine Platzwunde über dem linken Auge zu. {command: neuer Absatz}
  Im Ruhe-EKG Sinusrhythmus mit Rechtsschenkelblock und linksanteriorem Hemiblock. Das Langzeit-EKG zeigt tagsüber
  einen intermittierenden AV-Block dritten Grades mit Pausen bis 5,2 Sekunden. Die Pumpfunktion ist normal. Kalium
  4,4 mmol/l, keine Hypothyreose. Er nimmt weder Betablocker noch Digitalis, lediglich Lercanidipin 10 mg morgens
  und Finasterid 5 mg wegen der Prostata. {command: neuer Absatz}
  Wichtig für die Planung {command: Doppelpunkt} Zustand nach verplatteter Schlüsselbeinfraktur links, das Aggregat
  sollte daher eher rechts liegen. Es besteht eine Allergie gegen jodhaltige Desinfektionsmittel. Der Patient ist
  einverstanden und kommt heute noch mit dem Rettungswagen. {command: neuer Absatz}
  Vielen Dank und beste Grüße
facts:
  - words: 81-jährigen
    kind: term
    value: 81-jährigen
  - words: Schrittmacherimplantation
    kind: procedure
    severity: severe
  - words: Übernahme
    kind: term
    time: kurzfristige
  - words: bewusstlos
    kind: finding
    time: drei Wochen
    frequency: dreimal
  - words: Vorboten
    kind: finding
    polarity: negated
  - words: im Sitzen
    kind: finding
    frequency: einmal
  - words: Zungenbiss
    kind: finding
    polarity: negated
  - words: Einnässen
    kind: finding
    polarity: negated
  - words: Reorientierung
    kind: finding
    quality: rasche
  - words: Sturz
    kind: finding
  - words: Platzwunde
    kind: diagnosis
    side: left
    site: über dem Auge
  - words: Ruhe-EKG
    kind: procedure
  - words: Sinusrhythmus
    kind: finding
  - words: Rechtsschenkelblock
    kind: diagnosis
  - words: Hemiblock
    kind: diagnosis
    quality: linksanteriorem
  - words: Langzeit-EKG
    kind: procedure
  - words: AV-Block
    kind: diagnosis
    quality: intermittierenden
    value: dritten
    time: tagsüber
  - words: Pausen
    kind: finding
    value: 5,2 Sekunden
  - words: Pumpfunktion
    kind: finding
    quality: normal
  - words: Kalium
    kind: laboratory
    value: 4,4 mmol/l
    severity: severe
  - words: Hypothyreose
    kind: diagnosis
    polarity: negated
  - words: Betablocker
    kind: drug
    polarity: negated
  - words: Digitalis
    kind: drug
    polarity: negated
  - words: Lercanidipin
    kind: drug
    dose: 10 mg
    frequency: morgens
  - words: Finasterid
    kind: drug
    dose: 5 mg
    severity: severe
  - words: Prostata
    kind: anatomy
  - words: Schlüsselbeinfraktur
    kind: diagnosis
    side: left
    site: Klavikula
    quality: verplatteter
    severity: severe
  - words: Aggregat
    kind: term
    side: right
  - words: Desinfektionsmittel
    kind: allergy
    quality: jodhaltige
  - words: einverstanden
    kind: term
  - words: Rettungswagen
    kind: term
    time: heute
