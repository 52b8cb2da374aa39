language: de
script: |
  Ärztlicher Befundbericht zum Antrag auf Rehabilitation. {command: neuer Absatz}
  Die 55-jährige Altenpflegerin ist seit zwölf Jahren in meiner hausärztlichen Behandlung und seit dem {correction:
  2. Februar | nein, seit dem | 9. Februar} durchgehend arbeitsunfähig. Sie leidet an chronischen Kreuzschmerzen
  ohne Ausstrahlung, an einer Gonarthrose beidseits und an einer Schlafstörung. Sie kann höchstens 20 Minuten stehen
  und keine Bewohner mehr umlagern. Den Haushalt erledigt überwiegend der Ehemann. {command: neuer Absatz}
  Größe 164 cm, Gewicht 88 kg, Blutdruck 138/86 mmHg. Die Rückenmuskulatur ist verspannt, die Beugung schmerzhaft
  eingeschränkt. Keine Paresen, keine Reflexdifferenz. Ein Bandscheibenvorfall wurde im MRT ausgeschlossen. Die
  Stimmung ist zunehmend gedrückt, eine leichte Depression halte ich für möglich. {command: neuer Absatz}
  Drei Serien Krankengymnastik brachten keine dauerhafte Besserung. Sie nimmt Etoricoxib 60 mg bei Bedarf und seit
  April Duloxetin {correction: 30 | inzwischen | 60} mg morgens, keine Opioide. {delete: Eine Rente ist beantragt. |
  Den letzten Satz bitte löschen.} Die Patientin ist motiviert und möchte in ihren Beruf zurück. Die ambulanten
  Möglichkeiten sind ausgeschöpft, die Erwerbsfähigkeit ist erheblich gefährdet. Ich befürworte eine stationäre
  Maßnahme mit psychologischer Mitbetreuung.
