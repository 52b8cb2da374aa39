# Words as they are written, in any letter case and without their full stops.

# These stand in front of what they belong to, and never end a sentence.
leading_abbreviations: >-
  ca, dr, dres, prof, dipl, med, hr, hrn, fr, bzw, sog, ggf, evtl, inkl, exkl, incl, vs, lt, vgl, bzgl, zzgl, insb, insbes,
  mind, max, nr, tel, geb, verd, zust, aa, vv, nn, lig, ligg, proc, gl, dig, stad, seg, abb, kap, st, wg, aufgr, einschl,
  entspr, gem, bspw, bsp, zw, zn, va, vd, ausschl, anschl, anschließ, ehem
# These stand after it, and end a sentence in front of a capital.
trailing_abbreviations: >-
  bds, beids, bilat, tgl, tägl, wöchentl, mtl, stdl, stündl, etc, usw, ob, opb, oä, bed, neg, pos, unauff, std, min, sek,
  tbl, kps, amp, trpf, gtt, ie, mio, mrd, mon, tg, lj, mögl, erf, vorh, str, dpt
# These can do both, and end a sentence only in front of an opener. So does a single letter.
abbreviations: >-
  li, re, lks, pat, chron, akt, art, stat, amb, diff, ak, lat, dist, prox, ant, post, sup, inf, dors, ventr, palm, plant,
  ext, int, sin, dext, dex, caud, kaud, kran, cran, bek, beg, ger, gr, kl, allg, norm, path, pulm, kard, card, abd, ren,
  hep, intest, vasc, vask, ven, zerv, thor, lumb, rez, prim, sympt, asympt, dekomp, komp, degen, hypert,
  postop, präop, intraop, periop, ret, supp, lsg, inj, inh, susp, tr, fam, anamn, neurol, orthop, gyn, urol, psych, chir,
  temp, gew, freq, insuff, synd, erkr, unters, behandl, mat, vit, strept, staph, clostr, morb, abs, rel, spez, unspez,
  jan, feb, febr, apr, aug, sep, sept, okt, nov, dez, mo, di, mi, sa, ges, red, erh, vermind, zunehm, ausgepr, fortgeschr
# No full word ends so: "regelm.", "deutl.", "neurolog.", "klin.".
abbreviation_endings: >-
  tl, ndl, gl, chl, nl, ßl, rolog, tholog, diolog, stolog, regelm, mäß, pathet, therap, diagn, antibiot
# A word of up to so many letters is one too, if the next is in lower case and no opener.
longest_unlisted_abbreviation: 5
# A letter after one of these is a name, as in "Vitamin D", and no abbreviation.
lettered: >-
  vitamin, vit, hepatitis, typ, gruppe, blutgruppe, stadium, klasse, grad, influenza, troponin, protein, child, pugh,
  weber, stanford, gold, faktor, cystatin, streptokokken, °

# These have a capital only at the start of a sentence.
openers: >-
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, kein, keine, keinen, keinem, keiner, keinerlei,
  nicht, nichts, nie, weder, ohne, ich, du, er, sie, es, wir, man, dies, diese, dieser, dieses, diesem, sein, seine, ihre,
  im, in, am, an, auf, aus, bei, beim, mit, nach, seit, vor, von, vom, zu, zum, zur, für, gegen, unter, über, um, bis, ab,
  wegen, trotz, während, aufgrund, durch, und, aber, oder, doch, jedoch, denn, wenn, falls, weil, da, als, ob, sobald,
  dann, danach, daher, deshalb, dabei, dazu, damit, darunter, daraufhin, davor, zudem, zusätzlich, außerdem, ansonsten,
  sonst, auch, nur, noch, nun, jetzt, heute, gestern, bisher, bislang, derzeit, aktuell, zuletzt, zunächst, weiter,
  weiterhin, anschließend, insgesamt, hier, dort, bitte, ja, nein, also, was, wer, wie, wo, wann, warum, ist, sind, hat,
  haben, war, klinisch, leichte, leichter, deutliche, deutlicher, geringe, geringer, unauffällige, unauffälliger, gute,
  guter, freie, normale, normaler, regelrechte, regelrechter, keines, alle, beide, rechts, links, morgens, abends,
  patient, patientin, herr, frau
# No sentence ends with one of these, so a line that does was wrapped.
never_last: >-
  der, die, das, den, dem, des, eine, einen, einem, einer, eines, kein, keinen, keinem, im, in, am, beim, vom, zum, zur, von,
  für, gegen, ohne, seit, wegen, bei, und, oder, sowie, aber, weder, dass, weil, wenn, als, bis, seine, seinem, seiner, ihrem,
  ihrer, wir, ich
# A comma after one of these counts even where a hesitation follows it.
answers: ja, nein, nee, ne, nö, doch, genau, jawohl, okay, gut, richtig, nie, niemals, mhm
# A number with a full stop is an ordinal after one of these.
before_ordinal: >-
  am, im, vom, zum, zur, beim, der, die, das, dem, den, des, jeden, jede, jedes, jedem, jeder, eine, einen, einem, einer,
  eines, seine, ihre, seinem, ihrem, seiner, ihrer
