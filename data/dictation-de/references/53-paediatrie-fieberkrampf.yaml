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
facts:
  - words: Fieberkrampf
    kind: diagnosis
    quality: Einfacher
  - words: Mandelentzündung
    kind: diagnosis
  - words: viral
    kind: diagnosis
    uncertain: true
  - words: zweijährige
    kind: term
    value: zweijährige
  - words: verdrehte
    kind: finding
    site: Augen
    time: gestern
  - words: zuckte
    kind: finding
    site: Armen; Beinen
    time: drei Minuten
  - words: Anfall
    occurrence: 1
    kind: finding
    quality: hörte von selbst auf
  - words: 39,8 °C
    kind: vital
    value: 39,8 °C
  - words: erste Ereignis
    kind: finding
  - words: altersgerecht
    kind: quality
    site: Entwicklung
  - words: Impfungen
    kind: procedure
    quality: vollständig
  - words: Fieberkrämpfe
    kind: diagnosis
    person: mother
    time: als Kind
    severity: severe
  - words: Epilepsie
    kind: diagnosis
    polarity: negated
    person: family
  - words: Nachschlaf
    kind: finding
    quality: kurzem
  - words: munter
    kind: quality
  - words: Gewicht
    kind: vital
    value: 13 kg
    severity: severe
  - words: Gerötete
    kind: finding
    site: Tonsillen
  - words: Beläge
    kind: finding
    polarity: negated
    site: Tonsillen
  - words: reizlos
    kind: quality
    site: Trommelfelle
  - words: Nackensteife
    kind: finding
    polarity: negated
    site: Nacken
  - words: Petechien
    kind: finding
    polarity: negated
  - words: CRP
    kind: laboratory
    value: 9 mg/l
    severity: severe
  - words: unauffällig
    kind: quality
    site: Urin
  - words: Anfall
    occurrence: 2
    kind: finding
    polarity: negated
    time: Über Nacht
  - words: Lumbalpunktion
    kind: procedure
    polarity: negated
    site: lumbal
  - words: EEG
    kind: procedure
    polarity: negated
  - words: gutartigen
    kind: quality
  - words: Wiederholungsrisiko
    kind: term
    action: aufgeklärt
  - words: Anfall
    occurrence: 3
    kind: finding
    uncertain: true
    time: länger als drei Minuten
  - words: Diazepam
    kind: drug
    dose: 5 mg
    route: rektal
  - words: Notarzt
    occurrence: 2
    kind: term
    action: rufen
  - words: Fieber
    kind: finding
    uncertain: true
  - words: Unwohlsein
    kind: finding
    uncertain: true
  - words: Ibuprofen
    kind: drug
    dose: 100 mg
    frequency: höchstens alle acht Stunden
    route: Saft
  - words: Dauertherapie
    kind: procedure
    polarity: negated
