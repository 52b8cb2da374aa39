language: de
script: |
  Elektrische Kardioversion. {command: neuer Absatz}
  66-jähriger Patient mit seit Anfang August anhaltendem Vorhofflimmern, Herzrasen und Leistungsknick. Er ist
  nüchtern. Kalium 4,5 mmol/l, keine Hyperthyreose. Da er Dabigatran in der letzten Woche zweimal vergessen hat,
  erfolgt vorab eine Echokardiographie über die Speiseröhre. Dabei kein Thrombus im linken Vorhofohr.
  {command: neuer Absatz}
  Vertiefen der Sedierung mit Propofol {correction: 60 | nein, insgesamt | 90} mg intravenös. Der erste
  synchronisierte Schock mit 150 Joule bleibt ohne Erfolg. Nach dem zweiten Schock mit 200 Joule stabiler
  Sinusrhythmus mit 58 pro Minute. Keine Pausen. Der Patient wacht rasch auf und zeigt kein neurologisches Defizit.
  Leichte Hautrötung unter der vorderen Elektrode. Blutdruck danach 122/76 mmHg. {command: neuer Absatz}
  Dabigatran 150 mg zweimal täglich muss lückenlos weitergenommen werden, diesen Punkt habe ich auch mit der Ehefrau
  besprochen. Nebivolol wird auf 2,5 mg morgens halbiert. {delete: Zusätzlich Amiodaron. | Streichen.} Vorerst kein
  Antiarrhythmikum. EKG beim Hausarzt in einer Woche. Bei einem Rezidiv empfehlen wir die Pulmonalvenenisolation.
facts:
  - words: Elektrische Kardioversion
    kind: procedure
    severity: relevant
  - words: 66-jähriger
    kind: term
    value: 66-jähriger
    severity: relevant
  - words: Vorhofflimmern
    kind: diagnosis
    quality: anhaltendem
    time: seit Anfang August
    severity: severe
  - words: Herzrasen
    kind: finding
    severity: relevant
  - words: Leistungsknick
    kind: finding
    severity: relevant
  - words: nüchtern
    kind: quality
    severity: relevant
  - words: Kalium
    kind: laboratory
    value: 4,5 mmol/l
    severity: severe
  - words: Hyperthyreose
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: Dabigatran
    occurrence: 1
    kind: drug
    time: in letzten Woche
    frequency: zweimal
    action: vergessen
    severity: severe
  - words: Echokardiographie
    kind: procedure
    site: Speiseröhre
    severity: relevant
  - words: Thrombus
    kind: finding
    polarity: negated
    side: left
    site: Vorhofohr
    severity: severe
  - words: Sedierung
    kind: procedure
    severity: relevant
  - words: Propofol
    kind: drug
    dose: 90 mg
    route: intravenös
    severity: severe
  - words: Schock
    occurrence: 1
    kind: procedure
    quality: synchronisierte
    value: erste; 150 Joule
    severity: relevant
  - words: Erfolg
    kind: term
    polarity: negated
    severity: relevant
  - words: Schock
    occurrence: 2
    kind: procedure
    value: zweiten; 200 Joule
    severity: relevant
  - words: Sinusrhythmus
    kind: finding
    quality: stabiler
    value: 58 pro Minute
    severity: severe
  - words: Pausen
    kind: finding
    polarity: negated
    severity: relevant
  - words: wacht
    kind: finding
    quality: rasch
    severity: relevant
  - words: Defizit
    kind: finding
    polarity: negated
    quality: neurologisches
    severity: severe
  - words: Hautrötung
    kind: finding
    site: Haut; vorderen Elektrode
    quality: Leichte
    severity: relevant
  - words: Blutdruck
    kind: vital
    value: 122/76 mmHg
    severity: severe
  - words: Dabigatran
    occurrence: 2
    kind: drug
    dose: 150 mg
    frequency: zweimal; täglich
    action: weitergenommen
    severity: severe
  - words: Nebivolol
    kind: drug
    dose: 2,5 mg
    frequency: morgens
    action: halbiert
    severity: severe
  - words: Antiarrhythmikum
    kind: drug
    polarity: negated
    severity: severe
  - words: EKG
    kind: procedure
    time: in einer Woche
    severity: relevant
  - words: Rezidiv
    kind: finding
    uncertain: true
    severity: relevant
  - words: Pulmonalvenenisolation
    kind: procedure
    site: Pulmonalvene
    uncertain: true
    severity: relevant
