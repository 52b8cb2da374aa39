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
