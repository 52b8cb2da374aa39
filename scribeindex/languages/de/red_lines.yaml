# Model-written.
wordfreq: de
kindred: nl, en
fillers: >-
  äh, ähm, öh, mhm, aha, oh, ach, ah, na, naja, na ja, tja, also, halt, eben, mal, so, sozusagen, quasi, irgendwie,
  eigentlich, einfach, genau, gut, okay, ok, klar, gell, ne, nicht wahr, oder so, und so, und so weiter, weißt du,
  wissen Sie, ich meine, sag ich mal, sagen wir, ich sag mal, wie gesagt, im Prinzip, Entschuldigung, Verzeihung,
  danke, hallo, tschüss, lacht, Lachen, Musik, Applaus, unverständlich, Sprecher, Moment, sehr geehrte Frau Kollegin,
  sehr geehrter Herr Kollege, sehr geehrte Damen und Herren, wir berichten über, mit freundlichen Grüßen,
  mit freundlichen kollegialen Grüßen
partners: >-
  ein, eine, einen, einem, einer, eines, etwas, gar, mehr, noch, schon, bereits, einmal, wieder, auch, überhaupt, mit,
  sowohl, als
numbers: hundert, tausend, Million, Millionen, Milliarde, Milliarden, Prozent, %, €, Euro
stock: >-
  Untertitel der Amara org Community, Untertitel im Auftrag, Untertitelung des ZDF, Untertitel von,
  Untertitelung aufgrund, danke fürs Zuschauen, vielen Dank fürs Zuschauen, danke fürs Zusehen,
  vielen Dank fürs Zusehen, abonniert den Kanal, Copyright WDR, amara org
dialect: >-
  isch, nöd, nid, nüt, öppis, öpper, gsi, gsii, hät, het, händ, hend, chli, chönd, chunt, chunnt, cha, mer, au, scho,
  gha, uf, vo, si, mir hei, eifach, ned, hob, hoid, oiso, koa, ham
