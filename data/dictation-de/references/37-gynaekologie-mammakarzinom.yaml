language: de
script: |
  Protokoll der Tumorkonferenz vom 6. Mai 2026. {command: neuer Absatz}
  Vorgestellt wird eine 62-jährige, postmenopausale Patientin mit einem im Screening entdeckten Mammakarzinom links
  oben außen. Vor zwei Wochen erfolgte die brusterhaltende Operation mit Entfernung der Wächterlymphknoten. Die
  Wunden sind reizlos, ein kleines Serom musste nicht punktiert werden. An Vorerkrankungen bestehen eine Osteopenie
  und ein Zustand nach Lungenembolie. Eine Tante väterlicherseits hatte mit 75 Jahren Brustkrebs, Eierstockkrebs
  kommt in der Familie nicht vor. {command: neuer Absatz}
  Pathologie {command: Doppelpunkt} Invasives duktales Karzinom von {#gr: 14 mm}, mäßig differenziert, im Gesunden
  entfernt. Beide Wächterlymphknoten sind tumorfrei. Östrogenrezeptor 95 %, Progesteronrezeptor {correction: 60 |
  Pardon, | 80} %, Proliferationsindex 10 %. Keine Lymphgefäßinvasion. {command: neuer Absatz}
  Beschluss {command: Doppelpunkt}
  {command: Spiegelstrich} Keine Nachresektion und keine Chemotherapie
  {command: Spiegelstrich} Bestrahlung der linken Brust in tiefer Einatmung
  {command: Spiegelstrich} Letrozol 2,5 mg einmal täglich für fünf Jahre, wegen der Embolie kein Tamoxifen
  {command: Spiegelstrich} Knochendichtemessung vor Therapiebeginn, Vitamin D 1000 Einheiten täglich
  {command: neuer Absatz}
  {change #gr: Die Tumorgröße bitte korrigieren, im endgültigen Befund stehen 17 mm. | 17 mm} Die Kriterien für eine
  genetische Testung sind nicht erfüllt. Ein weiteres Staging ist bei fehlenden Beschwerden nicht erforderlich. Die
  Hormonpflaster gegen Hitzewallungen hat sie bereits abgesetzt. {delete: Studienteilnahme möglich. | Das bitte
  streichen.} Nachsorge vierteljährlich, erste Mammographie sechs Monate nach Ende der Bestrahlung.
  {command: neue Zeile}
  Das Ergebnis wird am Montag mit der Patientin besprochen.
