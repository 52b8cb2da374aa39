# The cues of the post-processor `rules`. The commands themselves are in commands.yaml.

# Commands that are ordinary words too, after one of `literal_after` or in front of one of their own words.
ambiguous:
  punkt: für punkt, genau
  absatz: satz
  komma: ""
  nächster punkt: ist, wäre
  neuer abschnitt: des, der
  in klammern: ""
  das löschen: der, des, von, eines, einer
  das streichen: der, des, von, eines, einer, über
  satz streichen: ""
  satz löschen: ""
literal_after: >-
  der, dem, den, des, das, ein, einem, einen, dieser, diesem, diesen, kein, keinen, jeder, jedem, am, im, zum, vom,
  beim, unter, gemäß, laut, siehe, erste, ersten, zweite, zweiten, letzte, letzten, wichtiger, wichtige, weiterer,
  höchsten, tiefsten, roter, schwarzer, mcburney, lanz, erb, erbschen, j, hohem, hohen
# Commands that are something else between two numbers: a decimal, a date, a paragraph of a statute.
numeric: komma, punkt, absatz
# Commands that count only where the engine set them apart.
only_apart: ""

delete_sentence: >-
  streich das, streiche das, das streichen, streichen Sie das, das bitte streichen, lösch das, lösche das,
  das löschen, löschen Sie das, das bitte löschen, Satz streichen, Satz löschen, letzten Satz streichen,
  letzten Satz löschen, den letzten Satz streichen, den letzten Satz löschen
delete_word: Wort streichen, Wort löschen, letztes Wort streichen, letztes Wort löschen

# A sure cue announces a correction. A weak one has other uses, and counts only between two like values.
sure_cues: >-
  Entschuldigung, Verzeihung, pardon, sorry, ich korrigiere, korrigiere, ich meine, ich meinte, besser gesagt, Quatsch,
  ach nein, nein doch, nein Moment, nein falsch, nein Korrektur
weak_cues: nein, nee, Korrektur, falsch, Moment, stopp, vielmehr, natürlich
# One word of a list can replace another.
alternatives:
  - links, rechts, beidseits, linke, rechte, linken, rechten, linker, rechter, linkes, rechtes, linksseitig, rechtsseitig
  - morgens, mittags, abends, nachts, vormittags, nachmittags
  - gestern, vorgestern, heute, morgen, übermorgen
  - Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
  - positiv, negativ
  - oral, intravenös, subkutan, intramuskulär

# Words that begin differently in this way are different words, however close their spelling.
opposites: hyper, hypo, inter, intra, extra, endo, exo, ab, ad, anti, ante, prä, post, sub, supra, infra, mikro, makro, un, in, a, dys, eu
endings: e, en, er, es, em, n, s, a, ae, i, is, um, us
