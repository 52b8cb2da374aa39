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
    severity: relevant
  - words: sieben Wochen
    kind: term
    time: sieben Wochen
    severity: relevant
  - words: depressive Störung
    kind: diagnosis
    quality: Rezidivierende
    severity: severe
  - words: Episode
    occurrence: 1
    kind: diagnosis
    quality: schwere
    time: gegenwärtig
    severity: severe
  - words: psychotische Symptome
    kind: finding
    polarity: negated
    severity: severe
  - words: Verlust des Arbeitsplatzes
    kind: term
    time: im November
    severity: relevant
  - words: zurückgezogen
    kind: finding
    severity: relevant
  - words: kaum aufgestanden
    kind: finding
    time: morgens
    severity: relevant
  - words: abgenommen
    kind: finding
    value: sechs Kilogramm
    severity: relevant
  - words: wache
    kind: finding
    time: 3 Uhr
    severity: relevant
  - words: grüble
    kind: finding
    severity: relevant
  - words: Episode
    occurrence: 2
    kind: diagnosis
    value: erste
    time: nach der Geburt
    severity: relevant
  - words: Manische
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Suizidversuche
    kind: finding
    polarity: negated
    severity: severe
  - words: Depressionen
    kind: diagnosis
    person: mother
    severity: severe
  - words: Suizid
    kind: finding
    person: uncle
    severity: severe
  - words: wach
    kind: quality
    severity: relevant
  - words: Alkohol
    kind: finding
    polarity: negated
    severity: relevant
  - words: Drogen
    kind: finding
    polarity: negated
    severity: relevant
  - words: orientiert
    kind: quality
    severity: relevant
  - words: verlangsamt
    kind: quality
    site: Denken
    severity: relevant
  - words: Schuldgefühle
    kind: finding
    quality: eingeengt
    severity: relevant
  - words: Wahn
    kind: finding
    polarity: negated
    severity: severe
  - words: Halluzinationen
    kind: finding
    polarity: negated
    severity: severe
  - words: Antrieb
    kind: finding
    quality: gemindert
    severity: relevant
  - words: Stimmung
    occurrence: 1
    kind: finding
    quality: gedrückt
    severity: relevant
  - words: Lebensüberdruss
    kind: finding
    severity: severe
  - words: Pläne
    kind: finding
    polarity: negated
    quality: konkrete
    severity: severe
  - words: Citalopram
    kind: drug
    action: absetzten
    severity: severe
  - words: Mirtazapin
    occurrence: 1
    kind: drug
    action: stellten
    severity: severe
  - words: Schlaf
    kind: finding
    quality: besserte
    severity: relevant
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
    severity: relevant
  - words: Lorazepam
    kind: drug
    action: ausgeschlichen
    severity: severe
  - words: Bewegungstherapie
    kind: procedure
    severity: relevant
  - words: Einzelgesprächen
    kind: procedure
    severity: relevant
  - words: Wochenenden zu Hause
    kind: term
    value: Zwei
    quality: gut
    severity: relevant
  - words: Natrium
    occurrence: 2
    kind: laboratory
    value: 139 mmol/l
    severity: severe
  - words: EKG
    kind: procedure
    quality: unauffällig
    severity: relevant
  - words: Suizidalität
    kind: finding
    polarity: negated
    severity: severe
  - words: krankhafter Befund
    kind: finding
    polarity: negated
    quality: Internistisch; neurologisch
    severity: relevant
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
    severity: relevant
  - words: Vitaminmangel
    kind: diagnosis
    polarity: negated
    severity: relevant
  - words: MRT
    kind: procedure
    site: Schädels
    quality: altersentsprechend
    severity: relevant
  - words: Schlaflosigkeit
    kind: finding
    uncertain: true
    quality: Frühwarnzeichen
    severity: relevant
  - words: Absagen von Verabredungen
    kind: finding
    uncertain: true
    severity: relevant
  - words: Krisenplan
    kind: procedure
    severity: relevant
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
    severity: relevant
  - words: Gewicht
    occurrence: 2
    kind: vital
    severity: relevant
  - words: Tagesklinik
    kind: procedure
    time: ab Montag
    severity: relevant
