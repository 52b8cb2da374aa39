language: de
script: |
  Überweisung zur Koloskopie. {command: neuer Absatz}
  Sehr geehrter Herr Kollege, bei meinem 61-jährigen Patienten wechseln seit etwa drei Monaten Verstopfung und
  Durchfall. Zweimal hat er dunkles Blut im Stuhl bemerkt. Er hat ungewollt 5 kg abgenommen, Fieber und Nachtschweiß
  verneint er. {correction: Die Mutter | Nein, falsch. | Der Vater} erkrankte mit 66 Jahren an einem Kolonkarzinom.
  Eine Darmspiegelung wurde noch nie durchgeführt. {command: neuer Absatz}
  Der Bauch ist weich, eine Resistenz taste ich nicht, rektal kein Tumor. Im Labor mikrozytäre Anämie mit einem
  Hämoglobin von 10,9 g/dl und erniedrigtem Ferritin. Die Leber ist sonographisch ohne Herdbefund.
  {command: neuer Absatz}
  Vorerkrankungen {command: Doppelpunkt} Gicht, Bluthochdruck und Zustand nach Appendektomie in der Jugend. Keine
  Herzerkrankung, keine Schlafapnoe. Allergien sind nicht bekannt, auch nicht gegen Soja. {command: neuer Absatz}
  Er nimmt Allopurinol 300 mg einmal täglich und Valsartan 80 mg morgens, keine Gerinnungshemmer. {delete: Eisen
  habe ich schon verordnet. | Das bitte löschen.} Mit der Eisengabe warte ich bis nach der Untersuchung. Zum
  Ausschluss eines Karzinoms bitte ich um einen Termin innerhalb von zwei Wochen. Der Patient ist sehr ängstlich und
  wünscht eine Sedierung. {command: neuer Absatz}
  Mit bestem Dank
