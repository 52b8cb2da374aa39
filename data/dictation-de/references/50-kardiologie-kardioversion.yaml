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
  - words: 66-jähriger
    kind: term
    value: 66-jähriger
  - words: Vorhofflimmern
    kind: diagnosis
    quality: anhaltendem
    time: seit Anfang August
  - words: Herzrasen
    kind: finding
  - words: Leistungsknick
    kind: finding
  - words: nüchtern
    kind: quality
  - words: Kalium
    kind: laboratory
    value: 4,5 mmol/l
    severity: severe
  - words: Hyperthyreose
    kind: diagnosis
    polarity: negated
  - words: Dabigatran
    occurrence: 1
    kind: drug
    time: in letzten Woche
    frequency: zweimal
    action: vergessen
  - words: Echokardiographie
    kind: procedure
    site: Speiseröhre
  - words: Thrombus
    kind: finding
    polarity: negated
    side: left
    site: Vorhofohr
  - words: Sedierung
    kind: procedure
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
  - words: Erfolg
    kind: term
    polarity: negated
  - words: Schock
    occurrence: 2
    kind: procedure
    value: zweiten; 200 Joule
  - words: Sinusrhythmus
    kind: finding
    quality: stabiler
    value: 58 pro Minute
  - words: Pausen
    kind: finding
    polarity: negated
  - words: wacht
    kind: finding
    quality: rasch
  - words: Defizit
    kind: finding
    polarity: negated
    quality: neurologisches
  - words: Hautrötung
    kind: finding
    site: Haut; vorderen Elektrode
    quality: Leichte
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
  - words: Nebivolol
    kind: drug
    dose: 2,5 mg
    frequency: morgens
    action: halbiert
  - words: Antiarrhythmikum
    kind: drug
    polarity: negated
  - words: EKG
    kind: procedure
    time: in einer Woche
  - words: Rezidiv
    kind: finding
    uncertain: true
  - words: Pulmonalvenenisolation
    kind: procedure
    site: Pulmonalvene
    uncertain: true
