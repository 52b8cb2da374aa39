language: de
script: |
  Visite, vierter Tag nach Aufnahme wegen dekompensierter alkoholischer Leberzirrhose. {command: neuer Absatz}
  Der Patient ist heute deutlich wacher. Bei Aufnahme lag er fast im Koma, jetzt ist er zu allen Qualitäten
  orientiert. Nur noch angedeuteter Flattertremor. Drei weiche Stühle, kein Teerstuhl, kein Bluterbrechen. Keine
  Entzugszeichen. {command: neue Zeile}
  Blutdruck 102/60 mmHg, Puls 78, Temperatur 36,9 °C. Gewicht 81 kg, also ein Kilogramm weniger als gestern. Der
  Bauch ist nach der Punktion von {correction: drei | nein, es waren | fünf} Litern weich und nicht
  druckschmerzhaft. Im Punktat kein Hinweis auf eine spontan bakterielle Peritonitis. {command: neue Zeile}
  Bilirubin 3,1 mg/dl, Kreatinin 1,3 mg/dl, Natrium 131 mmol/l, Kalium 5,4 mmol/l. {command: neuer Absatz}
  Plan {command: Doppelpunkt} Wegen der {correction: Hypokaliämie | äh, | Hyperkaliämie} Spironolacton auf 50 mg
  täglich halbieren. Torasemid 10 mg morgens unverändert. Lactulose 20 ml dreimal täglich, Rifaximin 550 mg zweimal
  täglich und Thiamin 100 mg oral weiter. Keine Schlafmittel. {delete: Eiweißarme Kost. | Nein, das streichen.}
  Eiweißreiche Kost mit Spätmahlzeit. Morgen Gastroskopie mit der Frage nach Varizen, dafür ab Mitternacht nüchtern.
  Der Suchtberatung hat er zugestimmt.
