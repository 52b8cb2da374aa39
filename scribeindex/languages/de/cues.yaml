# The closed-class words of German. Model-written. languages/clinical_schema.py explains the keys.
# A cue wins over a name in the lexicon with the same words, and a longer phrase wins over both.
adjective_endings: e, en, er, es, em

rules:
  # Phrases that only look like cues.
  - kind: small
    phrases: >-
      nicht nur, nicht zuletzt, nicht wahr, ohne weiteres, wenn möglich, oder nicht, nach wie vor, vor allem, unter anderem,
      zum beispiel, z b, im rahmen, im sinne, in form, in bezug auf, nach und nach, ein bisschen, sowohl, als auch, bis jetzt,
      bis heute, bis dato, vor ort
  - {kind: small, only_in: conversation, phrases: "kein problem, keine sorge, keine ahnung, weiß nicht, weiß ich nicht, oder so, und so, sag ich mal, wissen sie, ich glaube, ich denke, wie gesagt"}
  - kind: greeting
    phrases: >-
      sehr geehrt*, sehr geehrte frau kollegin, sehr geehrter herr kollege, sehr geehrte damen und herren, liebe kollegin,
      lieber kollege, liebe kollegen, liebe frau kollegin, lieber herr kollege, sehr geehrte kollegin, sehr geehrter kollege,
      sehr geehrte kollegen, sehr geehrte kolleginnen und kollegen, mit freundlichen grüßen, mit freundlichen kollegialen grüßen,
      mit kollegialen grüßen, mit besten grüßen, freundliche grüße, viele grüße, herzliche grüße, beste grüße, vielen dank,
      besten dank, herzlichen dank, danke, dankeschön, guten tag, guten morgen, guten abend, hallo, tschüss, auf wiedersehen,
      auf wiederhören, gute besserung, diktat ende, ende des diktats, vielen dank für die überweisung

  # Between two values of one kind, these discard the first.
  - {kind: correction, phrases: "entschuldigung, korrektur, korrigiere, ich korrigiere, ich meine, nein doch, pardon, verzeihung, quatsch, besser gesagt"}
  - {kind: correction, phrases: "nein, nee", after: <comma>, before: <comma>, only_in: document}
  - {kind: general, values: {new: "bisher nicht bekannt*, bislang nicht bekannt*, zuvor nicht bekannt*"}, before: <word>}

  # Negation.
  - {kind: answer, only_in: conversation, values: {"no": "nein, nee, nö, eigentlich nicht, eher nicht, gar nicht, nicht dass ich wüsste", "yes": "ja, jawohl, jo, jep, mhm, genau, stimmt, richtig"}, not_before: <word>}
  - {kind: answer, only_in: conversation, values: {"no": "nein, nee, nö", "yes": ja}}
  - {kind: answer, values: {"yes": ja}, after: <break>, before: <break>}
  - {kind: uncertainty, direction: nearest, phrases: "nicht ausgeschlossen, nicht auszuschließen, nicht sicher auszuschließen, nicht sicher ausgeschlossen, nicht ausschließen, nicht sicher ausschließen, nicht ausschließbar"}
  - {kind: uncertainty, scope: list, phrases: "zum ausschluss, frage nach"}
  - {kind: limit, values: {at most: "nicht mehr als, nicht >, nicht länger als, nicht später als, nicht höher als", at least: "nicht weniger als, nicht <, nicht früher als"}}
  - {kind: negation, direction: nearest, scope: list, phrases: "kein, kein*, keins, keinerlei, nichts, nein, weder, niemand, k h auf, k a"}
  - {kind: negation, direction: backward, phrases: "aber nicht, jedoch nicht, dagegen nicht, allerdings nicht, aber kein, aber kein*", before: <break>}
  - {kind: negation, scope: list, phrases: noch, follows: weder}
  - {kind: negation, scope: list, phrases: "ohne, frei von, fehlend*, ausschluss, negativ für, verzicht auf, spricht gegen, sprechen gegen"}
  - {kind: negation, direction: nearest, scope: list, phrases: "nicht, nicht mehr, nie, niemals, keinesfalls, keineswegs, nirgends, außerstande"}
  - {kind: negation, direction: nearest, scope: list, phrases: "verneint, verneinte, verneinen, negiert, negierte, verzichtet, verzichten, distanziert, ausgeschlossen, ausschließen, auszuschließen, ausgeräumt, fehlt, fehlen, fehlend"}
  - {kind: negation, phrases: "statt, anstatt, anstelle, anstelle von", before: "<drug>, <procedure>, <device>, <number>, des, der, eines, einer"}
  - {kind: negation, direction: backward, values: {avoided: ab}, follows: "rate, raten, rät, rieten", before: "<break>, und"}
  - {kind: negation, direction: nearest, phrases: "negativ, negativ*, neg"}
  - {kind: negation, direction: nearest, scope: list, values: {refused: "verweigert, verweigerte, verweigern, verweigerung, abgelehnt, ablehnen, ablehnung, lehnt, lehnte, lehnen"}}
  - {kind: negation, direction: nearest, scope: list, values: {avoided: "meidet, meide, aussparen, ausgespart, meiden, vermeiden, gemieden, vermieden, vermeidung, kontraindiziert, abgeraten, abraten, verboten, untersagt, abstinent, abstinenz"}}

  # Uncertainty and condition.
  - kind: uncertainty
    scope: list
    phrases: >-
      verdacht auf, v a, vd a, verd auf, verdacht, verdachtsdiagnose, dd, differenzialdiagnose, differenzialdiagnostisch*,
      am ehesten, a e, verdächtig auf, suspekt auf, mutmaßlich*, mögliche, möglicher, möglichen, mögliches, möglichem,
      vermute, vermuten, vermutet, vermutete, vermuteten
  - kind: uncertainty
    direction: both
    values:
      "": >-
        fraglich*, möglicherweise, wahrscheinlich*, vermutlich*, eventuell*, evtl, vielleicht, denkbar, könnte, könnten,
        dürfte, suspekt*, verdächtig*, gegebenenfalls, ggf
      unlikely: unwahrscheinlich*
  - {kind: certainty, phrases: "gesichert*, bestätigt*, eindeutig*, zweifelsfrei, definitiv, sicherlich, positiv, positiv*, pos"}
  - {kind: uncertainty, only_in: document, scope: sentence, values: {opinion: "denke, denken, glaube, glauben, glaubt, halte für"}}
  - kind: condition
    scope: list
    values:
      if: wenn, falls, sofern, im falle, nur wenn, vorausgesetzt, solange
      unless: es sei denn, außer wenn
      even if: auch wenn, selbst wenn, unabhängig davon, unabhängig von
      when: sobald
  - {kind: condition, scope: list, values: {if: "sollte, sollten"}, after: <break>}

  # Persons.
  - kind: person
    direction: both
    after: des, der, bei, beim, seines, seiner, ihres, ihrer, seinem, ihrem
    before: "<break>, mit, im, in, vor, bekannt"
    values: &relatives
      mother: mutter, mama
      father: vater, vaters, papa
      sister: schwester, schwestern
      brother: bruder, bruders, brüder
      sister in law: schwägerin
      brother in law: schwager, schwagers
      mother in law: schwiegermutter
      father in law: schwiegervater, schwiegervaters
      son in law: schwiegersohn
      daughter in law: schwiegertochter
      son: sohn, sohnes, sohns, söhne
      daughter: tochter, töchter
      grandmother: großmutter, oma
      grandfather: großvater, großvaters, opa
      grandchild: enkel, enkelin, enkelkind, enkels
      aunt: tante
      uncle: onkel, onkels
      cousin: cousin, cousine, cousins
      niece: nichte
      nephew: neffe, neffen
      parents: eltern, elternteil
      siblings: geschwister, geschwistern
      twin: zwilling, zwillingsbruder, zwillingsschwester
      wife: ehefrau, seine frau, seiner frau, meine frau, meiner frau, gattin
      husband: ehemann, ehemanns, ehemannes, ihr mann, ihrem mann, ihren mann, ihres mannes, mein mann, meinem mann, gatte
      partner: partner, partners, partnerin, lebensgefährte, lebensgefährten, lebensgefährtin, ehepartner
      friend: freund, freundin, freundes
      flatmate: mitbewohner, mitbewohnerin, zimmernachbar, zimmernachbarin, bettnachbar, bettnachbarin, mitpatient, mitpatientin
      neighbor: nachbar, nachbarin, nachbarn
      donor: spender, spenderin, spenders
      recipient: empfänger, empfängerin, empfängers
      family: familie, familiär*, familienanamnese, familienanamnestisch, verwandte, verwandten, angehörige, angehörigen
  - kind: person
    scope: sentence
    values: *relatives
    not_after: mit, laut, durch, an, zum, zur, von, vom, für
    not_before: berichtet, berichtete, berichten, erzählt, schildert, sagt, weiß, wünscht, wünschen, gibt, informiert, verständigt, begleitet, angerufen, aufgeklärt, anwesend, fällt, bemerkt, beschreibt
  - {kind: companion, values: {mother: "mütterlich*, mütterlicherseits", father: "väterlich*, väterlicherseits"}}
  # A relative who only reports or keeps company is not the one with the finding.
  - {kind: companion, values: *relatives}
  - {kind: small, only_in: conversation, phrases: "er, ihm, ihn, sie, ihr, ihr*, seine, seinen, seinem, seiner, seines"}
  - {kind: pronoun, values: {male: "er, ihm, ihn, seine, seinen, seinem, seiner, seines", female: "sie, ihr, ihr*"}}
  - {kind: title, values: {male: "herr, herrn, hr", female: "frau, fr"}, before: "<name>, doktor, professor"}
  - {kind: title, values: {staff: "doktor, professor"}, before: "<name>, med"}
  - {kind: sex, values: {male: "mann, männlich*, junge, jungen, knabe", female: "frau, weiblich*, mädchen, dame"}}
  - {kind: patient, phrases: "patient, patientin, patienten, pat, bewohner, bewohnerin, bewohners, bew"}

  # Sides.
  - kind: side
    values:
      left: links, linke, linken, linker, linkes, linkem, li, linksseitig*, linksbetont*, linken seite, linke seite
      right: rechts, rechte, rechten, rechter, rechtes, rechtem, re, rechtsseitig*, rechtsbetont*, rechten seite, rechte seite
      both: beidseits, beidseitig*, beiderseits, bds, bilateral*, beiden seiten, beide seiten, beider seiten
      one: einseitig*, unilateral*
  - {kind: side, values: {both: "beide, beider, beiden"}, before: "<anatomy>, unteren, oberen"}

  # When, how often and by which route.
  - {kind: daytime, values: {morning: "am morgen, jeden morgen, dem morgen, den morgen, nächsten morgen"}}
  - {kind: time, values: {today morning: "heute morgen, heute früh, heute vormittag", yesterday morning: "gestern morgen, gestern früh", tomorrow morning: morgen früh}}
  - kind: time
    values:
      today: heute, heutig*
      yesterday: gestern, gestrig*
      two days ago: vorgestern
      tomorrow: morgen, morgig*
      in two days: übermorgen
      monday: montag, montags
      tuesday: dienstag, dienstags
      wednesday: mittwoch, mittwochs
      thursday: donnerstag, donnerstags
      friday: freitag, freitags
      saturday: samstag, samstags, sonnabend
      sunday: sonntag, sonntags
      midnight: mitternacht
  - kind: daytime
    values:
      morning: morgens, in der früh, frühmorgens, morgendlich*, vormittag, vormittags
      noon: mittags, mittag, mittäglich*
      afternoon: nachmittags, nachmittag, nachmittäglich*
      evening: abends, abend, jeden abend, abendlich*
      night: nachts, nacht, nächte, nächten, jede nacht, pro nacht, nächtlich*, vor dem schlafengehen, vor dem schlafen, z nacht
  - kind: frequency
    values:
      1/day: täglich*, tgl, tägl, pro tag, / tag, / d, / die, jeden tag
      1/week: wöchentlich*, pro woche, / woche, jede woche
      1/month: monatlich*, pro monat, / monat, jeden monat
      1/year: jährlich*, pro jahr, / jahr, jedes jahr
      24/day: stündlich*, jede h
      every 3 month: vierteljährlich*, quartalsweise
      every 6 month: halbjährlich*
      every 14 day: zweiwöchentlich*
      as needed: bei bedarf, b bed, b b, nach bedarf, bedarfsweise, bedarfsmedikation, falls nötig, wenn nötig, bedarfsgerecht
  - kind: route
    values:
      oral: oral, oral*, po, per os, peroral*, zum schlucken, zum einnehmen
      intravenous: intravenös*, iv, über die vene, in die vene
      subcutaneous: subkutan*, sc, s k, unter die haut
      intramuscular: intramuskulär*, i m, in den muskel
      inhaled: inhalativ*, per inhalationem
      sublingual: sublingual*, s l
      rectal: rektal*
      topical: topisch*, äußerlich*
      transdermal: transdermal*
      intrathecal: intrathekal*
      nasal: intranasal*

  # Starting and stopping. A separable verb has its meaning in the particle.
  - {kind: action, values: {replaced: von}, follows: &switches "umstellung, umstellen, umgestellt, wechsel, wechseln, gewechselt, stellen, stellten", before: <drug>}
  - {kind: action, values: {start: "auf, zu"}, follows: *switches, before: "<drug>, <route>"}
  - {kind: action, values: {stop: ab, start: an, pause: aus, continue: fort}, follows: "setze, setzen, setzt, setzte, setzten, führe, führen, führt, führten", before: "<break>, und"}
  - {kind: action, values: {stop: auf}, follows: "höre, hören, hört, hörte", before: "<break>, und"}
  - {kind: action, values: {start: "an, ein"}, follows: "fange, fangen, fängt, fing, leite, leiten, leiteten", before: "<break>, und"}
  - kind: action
    values:
      start: >-
        beginnen, begonnen*, beginn, beginnt, beginne, begann, begannen, angesetzt*, ansetzen, anzusetzen, neu angesetzt,
        neu ansetzen, eingeleitet*, einleiten, einzuleiten, einleitung, gestartet, starten, start, neu verordnet,
        angefangen, anfangen, eindosiert, eindosierung, therapiebeginn, neuansatz
      restart: >-
        wieder angesetzt, wieder ansetzen, wieder begonnen, wieder beginnen, wiederbeginn, wiederansetzen, wieder aufnehmen,
        wieder aufgenommen
      stop: >-
        absetzen, abgesetzt*, abzusetzen, beendet*, beenden, beendigung, gestoppt, stoppen, stopp, aufgehört, aufhören,
        aufzuhören, weglassen, weggelassen, wegzulassen, entfällt, abgebrochen, abbrechen, abbruch
      pause: pausiert*, pausieren, pause, pausierung, ausgesetzt, aussetzen, auszusetzen, unterbrochen, unterbrechen, unterbrechung
      continue: >-
        weiter, fortführen, fortgeführt*, fortführung, fortzuführen, fortsetzen, fortgesetzt*, fortsetzung, fortzusetzen,
        weiterführen, weitergeführt, weiterführung, weiterzuführen, beibehalten, beibehaltung, weiternehmen, weitergeben

  # Limits, modals, quantifiers, choice, exception and order.
  - {kind: limit, values: {at most: bis zu, below: "unter, unterhalb, unterhalb von, kürzer als, niedriger als", above: "über, oberhalb, oberhalb von, länger als, höher als"}, before: "<number>, ein, eine, einen, einem, einer, circa, etwa"}
  - {kind: limit, values: {below: "<, weniger als, kleiner als", above: ">, mehr als, größer als", at most: "≤, höchstens, maximal, maximal*, max, spätestens", at least: "≥, mindestens, mind, wenigstens, frühestens"}}
  - {kind: modal, only_in: conversation, values: {can: "kann, können, konnte", should: "soll, sollen, sollte, sollten", must: "muss, müssen", may: "darf, dürfen"}}
  - {kind: small, only_in: conversation, phrases: "bitte, möchte, will, wollen, würde, würden"}
  - kind: modal
    marks: plan
    direction: both
    scope: sentence
    values:
      must: muss, müssen, zwingend, unbedingt
      should: >-
        soll, sollen, sollte, sollten, bitte, bitten, erbeten, erbitten, empfehlen, empfehle, empfiehlt, empfohlen, empfohlen*,
        angeraten, raten, rate, geraten, angewiesen, möge
      may: darf, dürfen, erlaubt, gestattet, freigegeben
      will: geplant, geplant*, planen, plane, vorgesehen, vorgesehen*, vereinbart, terminiert
  - {kind: modal, values: {can: "kann, können, könne, konnte, konnten, möglich, in der lage, imstande, gelingt, gelang, schafft", must: "musste, mussten, müsse"}}
  - {kind: small, only_in: conversation, phrases: "all*, alles, jed*, einig*, paar, viel*, nur, bloß, oder, meist, meistens, oft, manchmal, immer, beide, wieder, weiter"}
  - kind: quantifier
    values:
      all: alle, allen, aller, alles, jede, jeden, jeder, jedem, jedes, sämtlich*, gesamt*, allseits
      both: beide, beider, beiden, beides
      few: einige, einigen, einiger, wenige, wenigen, paar, mehrere, mehreren, mehrerer, einzelne, einzelnen, vereinzelt*
      many: viele, vielen, vieler, zahlreich*, multipl*
      most: überwiegend*, vorwiegend*, hauptsächlich, größtenteils, weitgehend*
      only: nur, lediglich, ausschließlich*, erst
      always: immer, stets, ständig*, dauernd*, durchgehend*
      usually: meist, meistens, zumeist, gewöhnlich, in der regel, normalerweise
      often: oft, häufig, häufig*, öfter
      sometimes: manchmal, gelegentlich*, ab und zu, hin und wieder, zeitweise, mitunter
      rarely: selten, selten*
      hardly: kaum
  - {kind: choice, values: {or: "oder, alternativ, und oder, und/oder, wahlweise"}}
  - {kind: exception, values: {except: "außer, abgesehen von, bis auf, ausgenommen, mit ausnahme, exklusive", including: "einschließlich, inklusive, inkl, samt"}}
  - {kind: history, marks: history, scope: list, phrases: "zustand nach, z n, st n, st p, status nach, status post, früher, frühere, früheren, früherer, ehemalig*, vorgeschichte, in der vergangenheit, stattgehabt*, durchgemacht*, abgelaufen*, damals, vorerkrankungen, vorerkrankung, voroperationen"}
  - {kind: small, phrases: "vor, nach, ab", before: <break>}
  - kind: order
    values:
      before: vor, vorher, davor, bevor, zuvor, vorab
      after: nach, nachher, danach, nachdem, anschließend, anschließend*, im anschluss, später, daraufhin, nachfolgend*
      until: bis, bis zum, bis zur
      since: seit, seitdem, seither, ab
      during: während
      within: innerhalb, innerhalb von, binnen
  - {kind: allergy, direction: both, scope: sentence, phrases: "allergie, allergien, allergisch, allergisch*, allergische reaktion, unverträglichkeit, unverträglichkeiten, intoleranz, überempfindlichkeit"}

  # A preposition in front of a number is no small word: "auf 20 mg" is a dose, and "um 20 mg" a step.
  - {kind: relation, values: {to: auf, by: um, from: von, for: für, in: in}, before: "<number>, ein, eine, einen, einem, einer, circa, etwa"}
  - {kind: relation, values: {and: "und, sowie", with: "bei, beim"}}

  # Words that end the scope of a cue, and join clauses.
  - {kind: connective, values: {contrast: "aber, jedoch, allerdings, sondern, doch, obwohl, trotz, trotzdem, dennoch, hingegen, dagegen, ansonsten, sonst, stattdessen, dafür"}}
  - {kind: connective, values: {cause: "weil, da, wegen, aufgrund, auf grund, infolge, sodass, so dass, daher, deshalb, deswegen, somit, folglich, dadurch, weshalb, denn"}}

  # Headings.
  - {kind: heading, marks: plan, scope: sentence, only_in: document, phrases: "procedere, prozedere, weiteres procedere, weiteres vorgehen, vorgehen, empfehlung, empfehlungen, therapieempfehlung, plan, maßnahmen, nachbehandlung, anordnung, anordnungen", after: <break>, before: <break>}
  - {kind: heading, marks: diagnosis, scope: sentence, phrases: "diagnose, diagnosen, hauptdiagnose, nebendiagnose, nebendiagnosen, beurteilung", before: "<break>, lautet, ist, einer, eines"}
  - kind: heading
    after: <break>
    before: <break>
    only_in: document
    phrases: >-
      anamnese, eigenanamnese, sozialanamnese, befund, befunde, untersuchung, untersuchungsbefund, aufnahmebefund, verlauf,
      zusammenfassung, labor, laborwerte, vitalparameter, vitalzeichen, vitalwerte, symptome, beschwerden, epikrise,
      indikation, status, ergebnis, medikation, medikamente, dauermedikation, vormedikation, entlassmedikation,
      entlassungsmedikation, therapie, behandlung
  - {kind: reporting, marks: diagnosis, only_in: document, phrases: "vereinbar mit, passend zu, im sinne einer, im sinne eines, entsprechend, entspricht, spricht für, sprechen für, bild einer, bild eines"}

  # Verbs that only report or carry another word. In talk, they and the fillers say nothing by themselves.
  - kind: small
    only_in: conversation
    phrases: &reporting >-
      gibt, geben, gab, gabe, gegeben, gebe, angegeben, angabe, angaben, eigenen angaben, laut, geht, ging, kommt, kam,
      kommen, kamen, gekommen, macht, mache, machen, machte, gemacht, tut, sagt, sagte, gesagt, nimmt, nehme, nehmen, nahm,
      genommen, eingenommen, einnehmen, einzunehmen, einnahme, erhält, erhalte, erhielt, erhalten, bekommt, bekomme, bekam,
      bekommen, kriegt, kriege, verabreicht, verabreichen, verordnet, verordnen, verordne, verschrieben, leidet, leide,
      leiden, litt, erlitt, erlitten, klagt, klage, klagte, beklagt, berichtet, berichte, berichtete, berichten, schildert,
      beschreibt, beschrieben, besteht, bestehe, bestehen, bestand, bestanden, bestehend*, liegt, liegen, lag, lagen,
      vorliegen, vorliegt, vorhanden, findet, finden, fand, fanden, gefunden, ergab, ergibt, ergaben, ergeben, erfolgt,
      erfolgen, erfolgte, erfolgten, durchgeführt*, durchführen, durchführung, vorgenommen, stellt, stellte, stellen, dar,
      sieht, sehen, sehe, sah, gesehen, zeigt, zeigen, zeigte, zeigten, gezeigt, beträgt, betrug, betragen, gemessen, misst,
      messend*, bleibt, bleiben, blieb, geblieben, tritt, treten, trat, traten, aufgetreten, auftreten, auftritt,
      festgestellt, diagnostiziert, bemerkt, beobachtet, aufgefallen, nachweis, nachweisbar, nachgewiesen, nachweisen,
      nachzuweisen, hinweis, hinweise, anhalt, anhaltspunkt, anhaltspunkte, zeichen, anzeichen, erkennbar, erkennen,
      sichtbar, abgrenzbar, darstellbar, feststellbar, bekannt, bekannt*, vorbekannt*, anamnestisch, aktuell, aktuell*,
      derzeit, derzeit*, jetzt, jetzig*, momentan, zurzeit, zzt, gegenwärtig, nun, nunmehr, inzwischen, mittlerweile,
      weiterhin, bereich, region, gebiet, wert, werte, werten, weitere, weiteren, weiterer, weiteres, andere, anderen,
      anderer, anderes, sonstig*, setze, setzen, setzt, setzte, setzten, führe, führen, führt, führte, führten, handelt,
      wirkt, erscheint, imponiert, weist, befindet, gebildet, entwickelt, entwickelte, enthält, betroffen, erreicht,
      fühlt, fühle, spürt, verspürt, zugezogen, gelegen, lokalisiert
  - {kind: reporting, phrases: *reporting}
  - kind: small
    only_in: conversation
    phrases: >-
      okay, ach, oh, aha, na, naja, tja, gut, klar, prima, super, schön, gern, gerne, ne, gell, irgendwie, irgendwas, was,
      weiß, glaube, denke, sagen, schauen, gucken, moment, sache, sachen, doktor, mehr, bisschen
  - kind: small
    phrases: >-
      der, die, das, den, dem, des, dessen, deren, denen, ein, ein*, es, sein, sich, wir, uns, unser, unser*, man, ich, mir,
      mich, mein, mein*, du, dir, dich, ihnen, dies, dies*, jen*, welch*, solch*, was, wer, wo, wie, wann, warum, dass, ob,
      als, dann, dabei, dazu, davon, darauf, daran, darin, darüber, darunter, darum, damit, hier, hierbei, hierfür, hiervon,
      dort, so, also, auch, noch, schon, bereits, eben, halt, mal, ja, gerade, eigentlich, quasi, sozusagen, einfach, wohl,
      etwas, sehr, ganz, recht, ziemlich, eher, mehr, gar, überhaupt, zunächst, zusätzlich, zusätzlich*, zudem, außerdem,
      ebenfalls, ebenso, insgesamt, soweit, bisher, bislang, jeweils, je, selbst, in, im, ins, an, am, ans, auf, aus, von,
      vom, zu, zum, zur, für, über, um, unter, gegen, zwischen, neben, mit, mittels, durch, per, pro, circa, etwa,
      ungefähr, rund, bin, bist, ist, sind, sei, seien, war, waren, wäre, gewesen, habe, hab, hast, hat, haben, hatte, hatten,
      hätte, hätten, gehabt, wird, werden, wurde, wurden, worden, werde, würde, geworden, lässt, lassen, ließ, ließen,
      bzw, beziehungsweise, bezüglich, hinsichtlich, gegenüber, lang, hin, her, statt, x, /, plus, okay

  # With one of these, a sentence gives an instruction.
  - {marks: plan, direction: both, scope: sentence, only_in: document, phrases: "kontrolle, wiedervorstellung, wv, verlaufskontrolle, nachkontrolle, sofort, umgehend, erforderlich, notwendig, nötig, indiziert, nüchtern"}

statement_starts: >-
  ist, sind, war, waren, hat, hatte, haben, wird, wurde, besteht, bestehen, bestand, zeigt, zeigte, zeigen, findet, fand,
  klagt, berichtet, nimmt, erhält, bekommt, soll, muss, darf, kann, er, sie, es, wir, ich, der, die, das, ein, eine, mit, bei, nur, lediglich

may_deny: >-
  normal, unauffällig, intakt, frei, weg, verschwunden, abgeklungen, ausstehend, aussteht, steht aus, steht, offen, verlust,
  verloren, schlecht, unzureichend, mangel, störung, schwierigkeit, problem, eingeschränkt, vermindert, versagen, leer,
  trocken, stabil, unverändert, gleich, gut, selbstständig, allein, absetzen, pause, außer, es sei denn, nur, bis, vor, nach,
  höchstens, mindestens, kaum, selten, wenig, erhalten, gesund, gutartig, reizlos, abwarten, verschieben, absagen,
  konservativ, problemlos, glatt, entfernen, schwach, sistiert, ruhe

related:
  - frequency:as_needed condition:when condition:if
  - relation:with condition:when condition:if
  - action:stop action:pause action:replaced
  - action:start action:restart action:continue
  - action:start order:since
  - daytime:evening daytime:night
  - limit:below limit:at_most
  - limit:above limit:at_least
  - limit:at_most quantifier:only
  - modal:must modal:should modal:will
  - modal:can modal:may
  - modal:can modal:should
  - modal:may modal:should
  - condition:if condition:when order:after
  - order:after order:since
  - order:before order:until
  - order:within limit:at_most
  - order:until limit:at_most
  - order:since limit:at_least limit:above
  - quantifier:most quantifier:usually quantifier:often
  - quantifier:few quantifier:many
  - quantifier:sometimes quantifier:rarely
  - quantifier:all quantifier:always quantifier:both side:both
  - person:partner person:wife person:husband person:friend
  - person:parents person:mother
  - person:parents person:father
  - person:siblings person:sister
  - person:siblings person:brother

opposites:
  - relation:to relation:by relation:from
  - relation:for relation:in
  - relation:and choice:or
  - action:stop action:start
  - action:replaced action:start
  - action:stop action:continue
  - action:stop action:restart
  - action:pause action:continue
  - action:pause action:start
  - action:pause action:restart
  - order:before order:after
  - order:before order:since
  - order:before relation:in
  - order:until order:after
  - order:until order:since
  - order:within order:after
  - limit:at_most limit:at_least
  - limit:below limit:above
  - limit:at_most limit:above
  - limit:below limit:at_least
  - exception:except exception:including
  - condition:if condition:unless condition:even_if
  - modal:must modal:may
  - modal:must modal:can
  - quantifier:always quantifier:rarely
  - quantifier:often quantifier:rarely
  - "uncertainty: uncertainty:unlikely"
