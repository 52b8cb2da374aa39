language: de
script: |
  Gerinnungskontrolle bei mechanischer Aortenklappe. INR heute {correction: 3,4 | nein, | 4,3}, keine
  Blutungszeichen. {command: neue Zeile}
  Phenprocoumon heute pausieren, ab morgen 1,5 mg abends. Kein Vitamin K. Nächste Messung am Donnerstag um 8 Uhr.
