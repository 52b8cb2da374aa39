# What each spoken command puts into the document. A space marks the side on which it stands apart from a word.
commands:
  ". ": Punkt, Satzende
  ", ": Komma, Beistrich
  ": ": Doppelpunkt
  "; ": Semikolon, Strichpunkt
  "? ": Fragezeichen
  "! ": Ausrufezeichen, Ausrufungszeichen, Rufzeichen
  " (": Klammer auf, öffnende Klammer, in Klammern
  ") ": Klammer zu, schließende Klammer, Klammer geschlossen
  " „": Anführungszeichen auf, Anführungszeichen unten, Zitat Anfang, Zitatanfang
  "“ ": Anführungszeichen zu, Anführungszeichen oben, Zitat Ende, Zitatende
  "-": Bindestrich
  " – ": Gedankenstrich
  "/": Schrägstrich
  "\n": neue Zeile, nächste Zeile, Zeilenumbruch, Zeilenwechsel
  "\n\n": neuer Absatz, nächster Absatz, Absatz, neuer Abschnitt, Leerzeile
  "\n- ": Spiegelstrich, neuer Spiegelstrich, nächster Spiegelstrich, Aufzählungspunkt, Aufzählungszeichen, nächster Punkt
