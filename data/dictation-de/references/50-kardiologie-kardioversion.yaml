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
