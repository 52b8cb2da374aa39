language: de
script: |
  Betreff {command: Doppelpunkt} Ihre Lieferung vom 5. Oktober {command: neuer Absatz} Von den bestellten 120
  Bürostühlen sind {correction: 15 | Moment, | 18} beschädigt bei uns angekommen. Bei den meisten ist die Rückenlehne
  gebrochen, obwohl die Kartons den Aufdruck {command: Anführungszeichen auf} nicht stapeln {command:
  Anführungszeichen zu} trugen. Bitte liefern Sie bis {#frist: Ende des Monats} Ersatz. Können Sie die beschädigte
  Ware dabei gleich mitnehmen {command: Fragezeichen} {change #frist: Als Frist schreiben Sie lieber Freitag. |
  Freitag}
