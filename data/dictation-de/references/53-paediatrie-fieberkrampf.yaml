language: de
script: |
  Kurzbrief an die Kinderärztin. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Einfacher Fieberkrampf bei Mandelentzündung, vermutlich viral.
  {command: neuer Absatz}
  Der zweijährige Junge verdrehte gestern beim Mittagsschlaf die Augen und zuckte etwa drei Minuten lang an Armen
  und Beinen. Der Anfall hörte von selbst auf, der Notarzt maß {correction: 39,4 | nein, | 39,8} °C. Es war das
  erste Ereignis dieser Art. Die Entwicklung ist altersgerecht, die Impfungen sind vollständig. Die Mutter hatte als
  Kind selbst Fieberkrämpfe, eine Epilepsie gibt es in der Familie nicht. {command: neuer Absatz}
  Bei uns war er nach kurzem Nachschlaf munter. Gewicht 13 kg. Gerötete Tonsillen ohne Beläge, Trommelfelle reizlos,
  keine Nackensteife, keine Petechien. CRP 9 mg/l, Urin unauffällig. Über Nacht kein weiterer Anfall. Auf
  Lumbalpunktion und EEG haben wir verzichtet. {command: neuer Absatz}
  Die Eltern sind über den gutartigen Verlauf und das Wiederholungsrisiko aufgeklärt. Dauert ein Anfall länger als
  drei Minuten, geben sie Diazepam {correction: 10 mg | Entschuldigung, | 5 mg} rektal und rufen den Notarzt. Bei
  Fieber mit Unwohlsein Ibuprofen 100 mg als Saft, höchstens alle acht Stunden. Eine Dauertherapie ist nicht
  angezeigt.
