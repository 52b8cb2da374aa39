# The words around a concept. Lists are written "one, two words, three"; a final * stands for each adjective ending.
# A cue wins over a term of the lexicon with the same words, and a longer phrase wins over both.

adjective_endings: e, en, er, es, em
# Endings that a term may take, each with what it replaces.
inflections: [[en, ""], [er, ""], [es, ""], [em, ""], [ern, ""], [ens, ""], [e, ""], [n, ""], [s, ""], [en, e], [er, e], [es, e], [em, e],
  [en, a], [en, um], [en, us], [a, um], [se, ""], [sen, ""], [ses, ""], [tiden, tis], [ika, ikum]]
# What may join the parts of a compound.
compound_joints: ["", s, n, en, es, e, o]
# Whether the profile spells words as no dictionary does, so that the list of common words must be respelt too.
respell_common_words: true

cues:
  negation:
    # Looks ahead only, and passes over unknown adjectives.
    ahead: >-
      ohne, weder, frei von, fehlende, fehlender, fehlendes, fehlenden, fehlendem, ausschluss von, ausschluss einer,
      ausschluss eines, ausschluss, negativ für, verzicht auf, spricht gegen, sprechen gegen
    # Looks ahead like that, and back if nothing follows.
    determiner: kein*, keinerlei, keins, nichts, k h auf, k a
    # Looks ahead to the next word with content, and back if there is none.
    verb: nicht, nie, niemals, keinesfalls
    # Reaches through a list on either side.
    listing: verneint, verneinte, verneinen, negiert, negierte, verzichtet, verzichten, distanziert
    excluded: ausgeschlossen, ausschließen, auszuschließen, ausschließbar, ausgeräumt
    behind: fehlt, fehlen, fehlend
    # Denies only a drug right after it, where another stands in the sentence.
    replacing: statt, anstatt, anstelle, anstelle von
    # Denies only a drug, a food or a procedure.
    avoiding: meiden, vermeiden, gemieden, vermieden, vermeidung, kontraindiziert, abgeraten, abraten, raten von, rate von
  answer:
    negated: nein, nee, nö
    affirmed: ja, jawohl, genau, mhm, jo
  uncertain:
    ahead: >-
      verdacht auf, v a, vd a, verd auf, verdacht, verdachtsdiagnose, dd, differenzialdiagnose, differenzialdiagnostisch*,
      vereinbar mit, zum ausschluss, zum ausschluss von, zum ausschluss einer, zum ausschluss eines, frage nach,
      am ehesten, a e, verdächtig auf, suspekt auf, mutmaßlich*
    # What follows may or may not come to pass.
    condition: wenn, falls, sofern, risiko, risiken, gefahr, im falle
    either: >-
      vermute, vermuten, fraglich*, möglich*, möglicherweise, wahrscheinlich*, vermutlich*, vermutet*, eventuell*, evtl, vielleicht,
      denkbar, unklar ob, könnte, unwahrscheinlich
  certain: {"": "gesichert*, bestätigt*, nachgewiesene, nachgewiesener, nachgewiesenen, nachgewiesenes"}
  # Ends the reach of a cue.
  end:
    "": >-
      aber, jedoch, allerdings, sondern, doch, obwohl, trotz, wegen, aufgrund, infolge, weil, da, sodass, so dass, daher,
      deshalb, außer, abgesehen von, bis auf, lediglich, nur, dafür, hingegen, während, ansonsten, sonst
  # Ends it once it has met a concept.
  turn:
    "": >-
      mit, bei, beim, unter, durch, ist, sind, war, waren, hat, hatte, haben, besteht, bestehen, bestand, zeigt, zeigte,
      zeigen, zeigten, findet, fand, klagt, berichtet, nimmt, erhält, bekommt, wir, ich, weiterhin bestehend*, zur, zum
  # Starts a question in text that has no question marks.
  asks: {"": "haben sie, hatten sie, sind sie, waren sie, leiden sie, wie ist es mit"}
  and: {"": "und, sowie, außerdem, zudem"}
  or: {"": "oder, noch, bzw, beziehungsweise"}
  side:
    left: links, linke, linken, linker, linkes, linkem, li, linksseitig*, linksbetont*
    right: rechts, rechte, rechten, rechter, rechtes, rechtem, re, rechtsseitig*, rechtsbetont*
    both: beidseits, beidseitig*, beiderseits, bds, bilateral*, beide, beider, beiden
  person:
    mother: mutter, mama
    father: vater, vaters, papa
    sister: schwester, schwestern
    brother: bruder, bruders, brüder
    son: sohn, sohnes, söhne
    daughter: tochter, töchter
    grandmother: großmutter, oma
    grandfather: großvater, großvaters, opa
    aunt: tante
    uncle: onkel, onkels
    cousin: cousin, cousine
    grandchild: enkel, enkelin, enkelkind
    niece: nichte
    nephew: neffe, neffen
    parents: eltern
    siblings: geschwister, geschwistern
    wife: ehefrau, seine frau, meine frau, partnerin, lebensgefährtin
    husband: ehemann, ehemanns, ehemannes, ihr mann, mein mann, partner, lebensgefährte
    family: mütterlicherseits, väterlicherseits, familie, familiär, familienanamnese, familienanamnestisch, verwandte, verwandten
  patient: {"": "patient, patientin, pat, selbst, bewohner, bewohnerin"}
  time:
    past: >-
      zustand nach, z n, st n, st p, status nach, status post, früher*, ehemalig*, vorgeschichte, in der vergangenheit,
      stattgehabt*, durchgemacht*, abgelaufen*, damals, als kind, kindheit, vorerkrankungen, vorerkrankung, voroperationen
    known: bekannt*, vorbekannt*, anamnestisch, vorbestehend*
    now: aktuell*, derzeit*, jetzt, momentan*, zurzeit, gegenwärtig
    today: heute, heutig*
    this evening: heute abend
    tonight: heute nacht
    midnight: mitternacht
    yesterday evening: gestern abend
    yesterday morning: gestern morgen, gestern früh
    tomorrow morning: morgen früh
    yesterday: gestern, gestrig*, vortag
    two days ago: vorgestern
    tomorrow: morgen, morgig*
    in two days: übermorgen
    planned: geplant*, vorgesehen*
    before surgery: präoperativ*
    after surgery: postoperativ*
    during surgery: intraoperativ*
    monday: montag
    tuesday: dienstag
    wednesday: mittwoch
    thursday: donnerstag
    friday: freitag
    saturday: samstag, sonnabend
    sunday: sonntag
  frequency:
    morning: morgens, am morgen, jeden morgen, in der früh, frühmorgens, morgendlich*, zum frühstück, heute morgen
    noon: mittags, am mittag, zu mittag
    afternoon: nachmittags, am nachmittag
    evening: abends, am abend, jeden abend, abendlich*
    night: nachts, zur nacht, in der nacht, nächtlich*, vor dem schlafengehen, vor dem schlafen
    as needed: bei bedarf, b bed, b b, nach bedarf, bedarfsweise, bedarfsmedikation
    per day: täglich*, tgl, tägl, am tag, pro tag, / tag, / d, / die, jeden tag
    per week: wöchentlich*, pro woche, / woche, in der woche, die woche, jede woche
    per month: monatlich*, pro monat, / monat, im monat, jeden monat
    per year: jährlich*, pro jahr, / jahr
    per hour: stündlich*
    every 3 month: vierteljährlich*
    every 6 month: halbjährlich*
    0.5/week: zweiwöchentlich*
    single: einmalig*
    before meals: vor dem essen, vor den mahlzeiten
    after meals: nach dem essen, nach den mahlzeiten
    with meals: zum essen, zu den mahlzeiten
  route:
    oral: oral*, po, per os, peroral*
    intravenous: intravenös*, iv, über die vene, in die vene
    subcutaneous: subkutan*, sc, s k, unter die haut
    intramuscular: intramuskulär*, i m
    inhaled: inhalativ*, per inhalationem, zur inhalation, inhalieren
    sublingual: sublingual*, s l
    rectal: rektal*
    topical: topisch*, äußerlich
    transdermal: transdermal*
    intrathecal: intrathekal*
    intraarterial: intraarteriell*
    intraarticular: intraartikulär*
    epidural: epidural*, peridural*
    nasal: nasal*, intranasal*
    vaginal: vaginal*
  action:
    start: >-
      beginnen, begonnen, beginn, beginnt, begannen, angesetzt, ansetzen, neu angesetzt, eingeleitet, einleiten,
      einleitung, gestartet, starten, neu verordnet, neu, angefangen, anfangen, eindosiert
    stop: >-
      absetzen, abgesetzt*, abzusetzen, beendet*, beenden, beendigung, gestoppt, stoppen, aufgehört, aufhören,
      weglassen, weggelassen, entfällt, abgebrochen, ausgeschlichen, ausschleichen
    pause: pausiert*, pausieren, pause, pausierung, ausgesetzt, aussetzen, unterbrochen
    refuse: abgelehnt, verweigert, ablehnen, vergessen, ausgelassen
    continue: >-
      weiter, fortführen, fortgeführt, fortführung, fortzuführen, fortsetzen, fortgesetzt, weiterführen, weitergeführt,
      beibehalten, belassen, weiterhin
    increase: >-
      erhöht*, erhöhen, erhöhung, gesteigert*, steigern, steigerung, angestiegen*, anstieg, gestiegen*, steigend*,
      ansteigend*, zunahme, zugenommen, zunehmend*, verdoppelt, verdoppeln, aufdosiert, aufdosieren
    decrease: >-
      erniedrigt*, reduziert*, reduzieren, reduktion, vermindert*, verringert*, verringern, gesenkt, senken, gesunken*,
      halbiert, halbieren, abfall, abgefallen, fallend*, abnahme, abgenommen, abnehmend*, rückläufig*, herabgesetzt*
  quality:
    mild: leicht*, leichtgradig*, gering*, geringgradig*, mild*, diskret*, dezent*, geringfügig*
    moderate: mäßig*, mäßiggradig*, mittelgradig*, mittelschwer*, moderat*
    severe: stark*, schwer*, schwergradig*, hochgradig*, heftig*, ausgeprägt*, massiv*
    high: hoch, hohe, hohen, hoher, hohes, hohem
    low: niedrig*
    better: besser, gebessert*, besserung, verbessert*, verbesserung
    worse: schlechter, schlimmer, verschlechtert*, verschlechterung
    changed: veränderung, änderung
    rare: selten*, kaum
    at rest: in ruhe
    on exertion: bei belastung, unter belastung, belastungsabhängig*
    room air: raumluft
    acute: akut*
    chronic: chronisch*, chron
    upper: obere, oberen, oberer, oberes, oberem
    lower: untere, unteren, unterer, unteres, unterem
    tolerated: vertragen, verträgt, toleriert
  allergy:
    "": >-
      allergie, allergien, allergisch, unverträglichkeit, unverträglichkeiten, intoleranz, allergische reaktion,
      medikamentenallergie, medikamentenallergien, arzneimittelallergie, arzneimittelallergien
  # Phrases that only look like cues or terms.
  nothing:
    "": >-
      nicht nur, nicht zuletzt, nicht wahr, kein problem, keine sorge, keine ahnung, weiß nicht, weiß ich nicht,
      ohne weiteres, guten morgen, wenn möglich, so bald wie möglich, mit freundlichen grüßen, noch nicht einmal

# These are a side only beside a part of the body.
doubtful_sides: beide, beider, beiden
# A number after these names a place, and measures nothing.
numbered: zimmer, bett, station, nummer, saal
# Each of these is a cue only after the other word.
only_after: {noch: weder}
# With one of these, the drug after one of those takes another's place.
switches: umstellung, umstellen, umgestellt, wechsel, wechseln, gewechselt
switch_to: auf, zu
# As the last part of a compound, these add nothing to its first.
empty_heads: dosis, dosierung, gabe, einnahme, tablette, tabletten, wert, werte, werten, bereich, region
# A letter after these is a class: "Typ B", "Stadium IIIa".
graded_by_letter: typ, stadium, grad, gruppe, klasse, child, child pugh, stanford, weber, gold, forrest, los angeles
# One of these in front of one of those is a time, as "präoperativ" is.
around_surgery: {vor: before surgery, nach: after surgery, während: during surgery}
surgery: operation, op, eingriff, eingriffs
# A test with this result is denied.
negative_result: negativ
# Verbs whose particle ends the clause, each with its action.
separable:
  setz: {ab: stop, an: start, aus: pause, fort: continue}
  führ: {fort: continue, weiter: continue}
  hör: {auf: stop}
  fang: {an: start}
  leit: {ein: start}
  schleich: {aus: stop}
  lehn: {ab: refuse}
# After "nicht", these make the concept in front of it negated, not uncertain.
only_uncertain_ahead: möglich
# These ask for something to be excluded, and do not yet exclude it, unless one of those stands before.
open_exclusions: auszuschließen, ausschließen
closing_exclusions: lässt, ließ, lassen, ließen, kann, können, konnte, konnten, sicher
# After these, the patient is only named as someone's relative.
possessives: des, der
# A relative in front of these reports, and after those only keeps company.
reporting: berichtet, berichtete, berichten, erzählt, schildert, sagt, wissen, weiß, wünscht, wünschen, gibt, informiert, verständigt, begleitet, angerufen, aufgeklärt, anwesend
company: mit, laut, durch, an, begleitung
# After these, a rare word is a name.
titles: herr, herrn, frau, doktor, professor, med, kollege, kollegin, hr, fr, heiße
# A full stop after these ends no sentence. The same holds for single letters.
abbreviations: >-
  circa, doktor, professor, med, chron, akt, ggf, evtl, bzw, li, re, tgl, tägl, st, verd, pat, art, inkl, max, mind,
  sog, hr, fr, nr, geb, stat, diff, bed, vs, lt, aa, vv, nn
question_words: wer, was, wo, wann, wie, warum, welche, welcher, welches, welchem, welchen, wohin, woher, weshalb
addressing: ihnen, du, dir, dich

measures:
  periods:
    {tag: day, tage: day, tagen: day, tägig*: day, woche: week, wochen: week, wöchig*: week, monat: month, monate: month,
     monaten: month, monatig*: month, jahr: year, jahre: year, jahren: year, h: hour, stündig*: hour, min: minute,
     minütig*: minute, sek: second}
  vague: {paar: few, einigen: few, einige: few, wenigen: few, mehreren: several, mehrere: several, letzten: last, letzte: last,
    letztes: last, letzter: last, nächsten: next, nächste: next, nächstes: next, nächster: next}
  relations: {seit: since, vor: ago, für: for, über: for, in: in, im: in, nach: after, bis: until, ab: from}
  # Words that may stand between a relation and its time.
  about: circa, etwa, ungefähr, gut, knapp, rund, dem, den, der, zum, nunmehr, jetzt, insgesamt, weitere
  every: alle, jeden, jede
  hourly: stündlich*
  # In front of a number, these name a level of the spine, a tumour's stage or a lead of the ECG.
  levels: {c: c, t: t, th: t, pt: t, l: l, s: s, sek: s, v: v}
  level_joints: /, bis
  # A level may also follow the name of its part of the body.
  level_names: hwk, bwk, lwk, swk, halswirbel, brustwirbel, lendenwirbel, halswirbelkörper, brustwirbelkörper,
    lendenwirbelkörper, halswirbelkörpers, brustwirbelkörpers, lendenwirbelkörpers, segment, segmente, segmenten
  age: alt, alte, alter, alten, jährig*
  comparisons: {über: ">", unter: "<", mindestens: "≥", höchstens: "≤", maximal: "≤", max: "≤"}
  # Each unit with another of the same kind and how many of that it is.
  conversions:
    {g: [mg, 1000], kg: [mg, 1000000], µg: [mg, 0.001], ng: [mg, 0.000001], l: [ml, 1000], dl: [ml, 100], cm: [mm, 10],
     m: [mm, 1000], cm³: [ml, 1], einheiten: [ie, 1], mega-ie: [ie, 1000000], mol: [mmol, 1000], µmol: [mmol, 0.001]}
  never_doses: mm, cm, m, mmhg, °, kg
  # An unknown word in front of one of these is a drug.
  dose_units: mg, µg, ie, einheiten, g, mega-ie

formation:
  # Endings and beginnings that make a clinical term of a word that no list holds.
  endings:
    drug: >-
      pril, sartan, olol, dipin, statin, prazol, zillin, myzin, mizin, floxazin, zyklin, azol, vir, mab, nib, parin, xaban,
      gatran, gliptin, gliflozin, glutid, semid, thiazid, azepam, zolam, oxetin, triptan, setron, kain, profen, fenak,
      koxib, olon, ason, dronat, platin, taxel, rubizin, tidin, apin, peridon, terol, penem, lukast, grel
    diagnosis: >-
      itis, ose, osis, ämie, pathie, om, iasis, plasie, trophie, penie, zele, malazie, lyse, ektasie, philie, phobie
    finding: algie, urie, rrhö, rrhagie, plegie, parese, pnö, megalie, ästhesie, kardie, tonie, phagie, phasie, kinesie
    procedure: ektomie, tomie, stomie, skopie, grafie, plastik, pexie, dese, metrie, zentese, gramm, tripsie
  beginnings:
    term: hypo, hyper, tachy, brady
  # These turn a finding into its absence.
  absent_endings: frei, los
  absent_beginnings: a, an, un, in, nicht
  sides: {links: left, rechts: right}
  # Everyday words that look like a term with an ending, or like a term's absence.
  not_terms: >-
    wunder, leisten, schien, schienen, zehn, ader, armen, kopflos, herzlich, nabe, rücke, halses, sehnen, stirne, atom,
    diagnose, prognose, symptom, programm, analyse, diplom, lose, hose, rose, dose, strom, autonom

# Pairs of words, and pairs of beginnings or endings of the same word, that mean the opposite.
opposites:
  words: >-
    start stop, continue stop, start pause, continue pause, increase decrease, high low, high decrease, low increase,
    better worse, upper lower, positiv negativ, benigne maligne, gutartig bösartig, unauffällig pathologisch,
    normal pathologisch, unauffällig increase, unauffällig decrease, vergrößert verkleinert, proximal distal,
    medial lateral, ventral dorsal, anterior posterior, kranial kaudal, flexion extension, azidose alkalose,
    durchgängig verschlossen, offen verschlossen, progredient regredient, erweitert verengt, obstipation diarrhö,
    ambulant stationär, erfolgreich erfolglos
  beginnings: >-
    hypo hyper, tachy brady, prä post, intra extra, supra infra, mikro makro, in ex, in de, ab ad, ober unter, über unter,
    innen außen, vorder hinter, poly oligo, ante retro, normo hyper, normo hypo, eu hyper, eu hypo, sub supra
  negating_beginnings: un, in, ir, im, a, an, ab, des, dys, nicht, non
  endings: zytose penie, philie penie, zunahme abnahme, zunahme verlust, anstieg abfall, positiv negativ
  # Everyday words, which reverse a fact beside them where one stands for the other.
  beside_a_fact:
    - vor, vorher, davor, bevor, zuvor | nach, nachher, danach, nachdem
    - oberhalb, oben | unterhalb, unten
    - innen, inner*, innerhalb | außen, äußer*, außerhalb
    - vorn, vorne, vorder* | hinten, hinter*
    - maximal, max, höchstens | minimal, mindestens, wenigstens
    - frühestens, früh*, früher | spätestens, spät*, später
    - mehr, viel* | weniger, wenig*
    - groß*, größer*, gewachsen | klein*, kleiner*, geschrumpft
    - lang*, länger* | kurz*, kürzer*
    - schnell*, rasch* | langsam*
    - häufig*, häufiger, oft, immer | selten*, seltener
    - frisch*, neu* | alt*, älter*
    - vollständig*, komplett*, voll* | teilweise, partiell*
    - primär* | sekundär*
    - aktiv* | passiv*
    - warm* | kalt*, kühl*
    - offen*, geöffnet, öffnen | geschlossen*, schließen
    - gelegt, legen, angelegt, eingelegt, anlage, einlage, implantiert, belassen |
      entfernt, entfernen, entfernung, gezogen, ziehen, explantiert
    - gelindert, lindert, linderung | verstärkt, verstärkung, ausgelöst
    - aufgenommen, aufnahme | entlassen, entlassung
    - durchgeführt, erfolgt, erfolgte | empfohlen, empfehlen, angeraten
    - gegeben, verabreicht | fällig
    - einfuhr, zufuhr | ausfuhr
    - gut*, ausreichend* | schlecht*, mangelhaft*
    - alle, sämtliche | einzelne, einige, wenige
    - männlich* | weiblich*
    - erlaubt, gewünscht, erwünscht | verboten, untersagt, unerwünscht
  # "auf 20 mg" is a dose, and "um 20 mg" a step.
  before_a_number: [auf | um, auf | von, um | von]

# Words that state nothing by themselves. An AI-edited output may add or drop them.
light_words: >-
  der, die, das, den, dem, des, ein*, er, sie, es, ihm, ihn, ihr*, sein*, sich, wir, uns, unser*, man, ich, mir, mich,
  mein*, du, dir, dich, ihnen, dies*, jen*, welch*, was, wer, wo, wie, wann, warum, dass, ob, als, denn, dann, danach,
  dabei, dazu, davon, darauf, daraufhin, darüber, damit, hier, hierbei, dort, so, also, auch, schon, bereits, eben, halt,
  mal, ja, nun, gerade, eigentlich, irgendwie, quasi, sozusagen, einfach, wohl, etwas, bisschen, sehr, ganz, recht,
  ziemlich, eher, mehr, immer, wieder, erneut, zunächst, zuletzt, anschließend, zusätzlich, ebenfalls, insgesamt,
  soweit, jeweils, je, viel*, all*, ander*, weitere*, sonstig*, in, im, ins, an, am, auf, aus, von, vom, zu, für, über,
  um, vor, nach, seit, bis, ab, gegen, zwischen, neben, per, pro, circa, etwa, ungefähr, bin, bist, sei, seien, wäre,
  gewesen, habe, hab, hast, hatten, hätte, gehabt, wird, werden, wurde, wurden, worden, werde, würde, kann, können,
  konnte, konnten, soll, sollen, sollte, sollten, muss, müssen, musste, darf, möchte, will, mag, lässt, lassen, ließ,
  ließen, gibt, geben, gab, gegeben, gabe, angegeben, angabe, geht, ging, kommt, kam, kommen, macht, machen, gemacht,
  tut, sagt, sagte, gesagt, nehmen, nehme, nahm, genommen, eingenommen, einnehmen, einnahme, erhielt, erhalten, bekam,
  bekommen, kriegt, verabreicht, verordnet, verordnen, verschrieben, leidet, leiden, litt, erlitt, erlitten, klagte, beklagt,
  berichtete, berichten, schildert, beschreibt, beschrieben, bestanden, bestehend*, liegt, liegen, lag, lagen, vorliegen,
  vorhanden, finden, fanden, ergab, ergibt, ergaben, erfolgt, erfolgte, erfolgten, durchgeführt, stellt, stellte, sieht,
  sehen, gesehen, beträgt, betrug, gemessen, misst, bleibt, blieb, trat, traten, aufgetreten, festgestellt,
  diagnostiziert, bemerkt, nachweis, nachweisbar, nachgewiesen, nachweisen, hinweis, hinweise, anhalt, anhaltspunkt,
  zeichen, anzeichen, erkennbar, sichtbar, abgrenzbar, darstellbar, feststellbar, sicher*, eindeutig*, relevant*,
  wesentlich*, deutlich*, nötig, notwendig, erforderlich, angezeigt, indiziert, infrage, frage,
  bereich, seite, wert, werte, dosis, dosierung, form, rahmen, sinne, patienten, herr, herrn, frau,
  doktor, bitte, bitten, danke, dank, vielen, freundlich*, grüße, grüßen, gruß, kollegial*, geehrt*, lieb*, kollege,
  kollegin, kollegen, hallo, tschüss, wiedersehen, okay, gut, klar, richtig, entschuldigung, empfehlen, empfohlen,
  empfehle, weiß, glaube, denke, tabletten, tablette, kapsel, kapseln, typ, stadium, °, x, /
# The headings that mean the same when they are denied.
medication: medikation, medikamente, dauermedikation, vormedikation
# Headings, which an AI-edited output may add.
headings: >-
  anamnese, befund, befunde, diagnose, diagnosen, hauptdiagnose, nebendiagnosen, medikation, medikamente, dauermedikation,
  entlassmedikation, entlassungsmedikation, vormedikation, therapie, procedere, prozedere, verlauf, beurteilung,
  zusammenfassung, empfehlung, empfehlungen, plan, labor, laborwerte, untersuchung, untersuchungsbefund, vitalparameter,
  vitalzeichen, vitalwerte, sozialanamnese, symptome, beschwerden, epikrise, indikation, status, maßnahmen, behandlung
