language: de
script: |
  Sehr geehrte Frau Kollegin, wir berichten über Ihre 52-jährige Patientin, die wir sieben Wochen auf unserer
  offenen Station behandelt haben. {command: neuer Absatz}
  {#hier}Zur Vorgeschichte {command: Doppelpunkt} Seit dem Verlust des Arbeitsplatzes im November habe sie sich
  immer mehr zurückgezogen, sei morgens kaum aufgestanden und habe {correction: vier | nein, warten Sie, | sechs}
  Kilogramm abgenommen. Sie wache gegen 3 Uhr auf und grüble. Eine erste Episode sei nach der Geburt der Tochter
  aufgetreten. Manische Phasen und Suizidversuche werden verneint. Die Mutter litt an Depressionen, ein Onkel starb
  durch Suizid. Kein Alkohol, keine Drogen. {command: neuer Absatz}
  Bei Aufnahme war die Patientin wach und voll orientiert, im Denken verlangsamt und auf Schuldgefühle eingeengt.
  Kein Wahn, keine Halluzinationen. Die Stimmung war tief gedrückt, der Antrieb deutlich gemindert. Sie äußerte
  Lebensüberdruss ohne konkrete Pläne. {command: neuer Absatz}
  {#diag: Diagnose {command: Doppelpunkt} Rezidivierende depressive Störung, gegenwärtig schwere Episode ohne
  psychotische Symptome. {command: neuer Absatz}} Unter dem ambulant begonnenen Citalopram fiel das Natrium auf 128
  mmol/l, weshalb wir es absetzten. Wir stellten auf Mirtazapin um, worunter sich zuerst der Schlaf und ab der
  vierten Woche auch die Stimmung besserte. Lorazepam konnte vollständig ausgeschlichen werden. Die Patientin nahm
  regelmäßig an Einzelgesprächen und an der Bewegungstherapie teil. Zwei Wochenenden zu Hause verliefen gut. Das
  Natrium lag zuletzt bei 139 mmol/l, das EKG war unauffällig. Bei Entlassung bestand keine Suizidalität.
  {command: neuer Absatz}
  Körperliche Befunde {command: Doppelpunkt} Internistisch und neurologisch kein krankhafter Befund. Blutdruck
  126/82 mmHg, Gewicht zuletzt 61 kg. Eine Hypothyreose und ein Vitaminmangel wurden ausgeschlossen. Das MRT des
  Schädels war altersentsprechend. {command: neuer Absatz}
  Mit der Patientin und ihrer Tochter haben wir einen schriftlichen Krisenplan erarbeitet. Als Frühwarnzeichen nennt
  sie Schlaflosigkeit und das Absagen von Verabredungen. {command: neuer Absatz}
  Wir empfehlen, Mirtazapin {#mirt: 30 mg} zur Nacht für mindestens zwei Jahre fortzuführen und auf Gewicht und
  Blutbild zu achten. Ein Platz in der Tagesklinik steht ab Montag zur Verfügung.
  {move #diag #hier: Die Diagnose gehört natürlich nach vorn, bitte direkt vor die Vorgeschichte.}
  {change #mirt: Und beim Mirtazapin sind wir inzwischen bei 45 mg, bitte ändern. | 45 mg} {command: neuer Absatz}
  Mit kollegialen Grüßen
facts:
  - words: 52-jährige
    kind: term
    value: 52-jährige
  - words: sieben Wochen
    kind: term
    time: sieben Wochen
  - words: depressive Störung
    kind: diagnosis
    quality: Rezidivierende
  - words: Episode
    occurrence: 1
    kind: diagnosis
    quality: schwere
    time: gegenwärtig
  - words: psychotische Symptome
    kind: finding
    polarity: negated
  - words: Verlust des Arbeitsplatzes
    kind: term
    time: im November
  - words: zurückgezogen
    kind: finding
  - words: kaum aufgestanden
    kind: finding
    time: morgens
  - words: abgenommen
    kind: finding
    value: sechs Kilogramm
  - words: wache
    kind: finding
    time: 3 Uhr
  - words: grüble
    kind: finding
  - words: Episode
    occurrence: 2
    kind: diagnosis
    value: erste
    time: nach der Geburt
  - words: Manische
    kind: diagnosis
    polarity: negated
  - words: Suizidversuche
    kind: finding
    polarity: negated
  - words: Depressionen
    kind: diagnosis
    person: mother
  - words: Suizid
    kind: finding
    person: uncle
    severity: severe
  - words: wach
    kind: quality
  - words: Alkohol
    kind: finding
    polarity: negated
  - words: Drogen
    kind: finding
    polarity: negated
  - words: orientiert
    kind: quality
  - words: verlangsamt
    kind: quality
    site: Denken
  - words: Schuldgefühle
    kind: finding
    quality: eingeengt
  - words: Wahn
    kind: finding
    polarity: negated
  - words: Halluzinationen
    kind: finding
    polarity: negated
  - words: Antrieb
    kind: finding
    quality: gemindert
  - words: Stimmung
    occurrence: 1
    kind: finding
    quality: gedrückt
  - words: Lebensüberdruss
    kind: finding
  - words: Pläne
    kind: finding
    polarity: negated
    quality: konkrete
  - words: Citalopram
    kind: drug
    action: absetzten
  - words: Mirtazapin
    occurrence: 1
    kind: drug
    action: stellten
  - words: Schlaf
    kind: finding
    quality: besserte
  - words: Natrium
    occurrence: 1
    kind: laboratory
    value: 128 mmol/l
    severity: severe
  - words: Stimmung
    occurrence: 2
    kind: finding
    quality: besserte
    time: ab vierten Woche
  - words: Lorazepam
    kind: drug
    action: ausgeschlichen
  - words: Bewegungstherapie
    kind: procedure
  - words: Einzelgesprächen
    kind: procedure
  - words: Wochenenden zu Hause
    kind: term
    value: Zwei
    quality: gut
  - words: Natrium
    occurrence: 2
    kind: laboratory
    value: 139 mmol/l
  - words: EKG
    kind: procedure
    quality: unauffällig
  - words: Suizidalität
    kind: finding
    polarity: negated
  - words: krankhafter Befund
    kind: finding
    polarity: negated
    quality: Internistisch; neurologisch
  - words: Blutdruck
    kind: vital
    value: 126/82 mmHg
    severity: severe
  - words: Gewicht
    occurrence: 1
    kind: vital
    value: 61 kg
    severity: severe
  - words: Hypothyreose
    kind: diagnosis
    polarity: negated
  - words: Vitaminmangel
    kind: diagnosis
    polarity: negated
  - words: MRT
    kind: procedure
    site: Schädels
    quality: altersentsprechend
  - words: Schlaflosigkeit
    kind: finding
    uncertain: true
    quality: Frühwarnzeichen
  - words: Absagen von Verabredungen
    kind: finding
    uncertain: true
  - words: Krisenplan
    kind: procedure
  - words: Mirtazapin
    occurrence: 2
    kind: drug
    time: zwei Jahre
    dose: 45 mg
    frequency: zur Nacht
    action: fortzuführen
    severity: severe
  - words: Blutbild
    kind: laboratory
  - words: Gewicht
    occurrence: 2
    kind: vital
  - words: Tagesklinik
    kind: procedure
    time: ab Montag
