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
    severity: severe
  - words: Mandelentzündung
    kind: diagnosis
    severity: relevant
  - words: viral
    kind: diagnosis
    uncertain: true
    severity: relevant
  - words: zweijährige
    kind: term
    value: zweijährige
    severity: relevant
  - words: verdrehte
    kind: finding
    site: Augen
    time: gestern
    severity: relevant
  - words: zuckte
    kind: finding
    site: Armen; Beinen
    time: drei Minuten
    severity: relevant
  - words: Anfall
    occurrence: 1
    kind: finding
    quality: hörte von selbst auf
    severity: relevant
  - words: 39,8 °C
    kind: vital
    value: 39,8 °C
    severity: severe
  - words: erste Ereignis
    kind: finding
    severity: relevant
  - words: altersgerecht
    kind: quality
    site: Entwicklung
    severity: relevant
  - words: Impfungen
    kind: procedure
    quality: vollständig
    severity: relevant
  - words: Fieberkrämpfe
    kind: diagnosis
    person: mother
    time: als Kind
    severity: severe
  - words: Epilepsie
    kind: diagnosis
    polarity: negated
    person: family
    severity: severe
  - words: Nachschlaf
    kind: finding
    quality: kurzem
    severity: relevant
  - words: munter
    kind: quality
    severity: relevant
  - words: Gewicht
    kind: vital
    value: 13 kg
    severity: severe
  - words: Gerötete
    kind: finding
    site: Tonsillen
    severity: relevant
  - words: Beläge
    kind: finding
    polarity: negated
    site: Tonsillen
    severity: relevant
  - words: reizlos
    kind: quality
    site: Trommelfelle
    severity: relevant
  - words: Nackensteife
    kind: finding
    polarity: negated
    site: Nacken
    severity: severe
  - words: Petechien
    kind: finding
    polarity: negated
    severity: severe
  - words: CRP
    kind: laboratory
    value: 9 mg/l
    severity: severe
  - words: unauffällig
    kind: quality
    site: Urin
    severity: relevant
  - words: Anfall
    occurrence: 2
    kind: finding
    polarity: negated
    time: Über Nacht
    severity: severe
  - words: Lumbalpunktion
    kind: procedure
    polarity: negated
    site: lumbal
    severity: relevant
  - words: EEG
    kind: procedure
    polarity: negated
    severity: relevant
  - words: gutartigen
    kind: quality
    severity: relevant
  - words: Wiederholungsrisiko
    kind: term
    action: aufgeklärt
    severity: relevant
  - words: Anfall
    occurrence: 3
    kind: finding
    uncertain: true
    time: länger als drei Minuten
    severity: severe
  - words: Diazepam
    kind: drug
    dose: 5 mg
    route: rektal
    severity: severe
  - words: Notarzt
    occurrence: 2
    kind: term
    action: rufen
    severity: relevant
  - words: Fieber
    kind: finding
    uncertain: true
    severity: relevant
  - words: Unwohlsein
    kind: finding
    uncertain: true
    severity: relevant
  - words: Ibuprofen
    kind: drug
    dose: 100 mg
    frequency: höchstens alle acht Stunden
    route: Saft
    severity: severe
  - words: Dauertherapie
    kind: procedure
    polarity: negated
    severity: relevant
