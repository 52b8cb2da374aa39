language: de
script: |
  Namens der Klägerin erheben wir Klage und beantragen, den Beklagten zur Zahlung von {correction: 4.800 | nein, |
  4.850} Euro nebst Zinsen seit dem 3. Februar 2026 zu verurteilen. {command: neuer Absatz} Begründung {command:
  Doppelpunkt} Die Klägerin lieferte dem Beklagten eine Einbauküche. Mängel hat er nicht gerügt. Trotz zweier
  Mahnungen blieb der Kaufpreis offen. Der Anspruch folgt aus § 433 BGB, der Zinsanspruch aus dem Verzug.
