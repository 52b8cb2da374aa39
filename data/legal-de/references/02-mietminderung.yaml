language: de
script: |
  Sehr geehrte Damen und Herren {command: Komma} {command: neue Zeile} in der Wohnung unserer Mandantin ist seit dem
  12. November die Heizung ausgefallen. Im Schlafzimmer hat sich Schimmel gebildet. Die Miete ist daher gemäß § 536
  BGB um {#quote: 20 %} gemindert. Wir fordern Sie auf, die Mängel binnen zehn Tagen zu beseitigen. Andernfalls wird
  unsere Mandantin sie auf Ihre Kosten beheben lassen. {change #quote: Machen Sie oben aus der Minderung bitte 30 %. |
  30 %} {command: neuer Absatz} Mit freundlichen Grüßen
