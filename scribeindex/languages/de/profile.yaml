# The keys are explained in ../schema.py.
# Lists are written "one, two words, three". Letter case, ß and the spellings below do not matter in them.

hesitations: äh, ähh, ähm, ähhm, äm, öh, öhm, ehm, hm, hmm, mh, mmh, mmm, ah, uh, uhm

# Applied in order to each lower-case word of at least five letters.
spellings:
  - ["ae", "ä"]
  - ["oe", "ö"]
  - ["(?<![aeäq])ue", "ü"]
  - ["cc(?=[eiy])", "kz"]
  - ["c(?=[eiyäö])", "z"]
  - ["c(?![hk])", "k"]
  - ["graph", "graf"]
  - ["ph(?=o[nt]o)", "f"]
  - ["(?<=en)tiell", "ziell"]
  - ["(?<=en)tial", "zial"]
  - ["kephal", "zephal"]

contractions:
  - ["^(gibt|geht|gab|ging|hat|ist|war|tut|wird|wenn|ob|wie|klappt)'s$", "\\1 es"]
  - ["^(gibt|geht)s$", "\\1 es"]
  # "siebenundsechzigjährig" is "67-jährig".
  - ["^((?:einund|zw[eöa]|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|hundert|tausend)\\w*?)(?<!tel)((?:jährig|monatig|wöchig|tägig|stündig|stündlich|minütig|wöchentlich|monatlich|jährlich|lumig|gliedrig|stufig|fach)(?:e[mnrs]?)?)$", "\\1 \\2"]
  - ["^((?:einund|zw[eöa]|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|hundert|tausend)\\w*?)prozent(ig(?:e[mnrs]?)?)$", "\\1 % \\2"]
  - ["^ein((?:jährig|monatig|wöchig|tägig|stündig|minütig|lumig)(?:e[mnrs]?)?)$", "eins \\1"]
  - ["^(zwei|drei|vier|fünf|sechs|zwölf)(gefäss|kammer|kanal|etagen|fach)(\\w{5,}|)$", "\\1 \\2 \\3"]
  - ["^ein(gefäss|kammer|kanal)(\\w{5,}|)$", "eins \\1 \\2"]
  - ["^erst(gradig(?:e[mnrs]?)?)$", "eins \\1"]
  - ["^dritt(gradig(?:e[mnrs]?)?)$", "drei \\1"]
  - ["^(zwei|vier)t(gradig(?:e[mnrs]?)?)$", "\\1 \\2"]
  - ["^((?:zwan|vier|fünf|sech|sieb|acht|neun)zig|dreissig)(ern?)$", "\\1 \\2"]
  - ["^einprozent(ig(?:e[mnrs]?)?)$", "eins % \\1"]
  - ["^prozent(ig(?:e[mnrs]?)?)$", "% \\1"]
  # A spoken mark that an engine has run together with the unit in front of it.
  - ["^((?:milli|mikro|dezi|zenti|kilo)?(?:liter|gramm|meter|mol))(punkt|komma)$", "\\1 \\2"]
  - ["^hab$", "habe"]
  - ["^is$", "ist"]
  - ["^nich$", "nicht"]
  - ["^nix$", "nichts"]
clitics: s
clipped: {ne: eine, n: ein, nen: einen, nem: einem, ner: einer}

acronyms: >-
  acb, acc, ace, aci, acth, adhs, afp, aids, ana, anca, ap, ards, asa, ass, ast, av, avk, az, bga, bmi, bnp, bph, bpm,
  bsg, bwk, bws, bz, cabg, cct, cea, cin, ck, ckmb, cll, cm, cml, cmv, copd, cpap, crp, crt, ct, cta, ctg, cvi, dcis,
  dk, dna, doak, dsa, ebv, ecog, edss, eeg, ef, egfr, ekg, emg, ercp, ez, fev, ffp, fsh, gcs, gfr, ggt, gi, gkv, got,
  gpt, hb, hbv, hcc, hcg, hct, hcv, hdl, hf, hiv, hno, hpv, hsv, hwi, hwk, hws, icb, icd, icr, iga, ige, igg, igm, imc,
  inr, isg, its, kg, khk, lad, ldh, ldl, lh, lsb, lv, lvef, lwk, lws, mcg, mch, mcv, mdk, mg, ml, mmst, mrcp, mrsa, mrt,
  ms, nihss, nlg, nmh, nnh, noak, nrs, nsar, nsclc, nstemi, nyha, oak, oct, op, osg, pavk, pci, pcos, pcr, pda, pdms,
  peep, peg, pet, pkv, pnp, ppi, psa, ptbs, ptca, pth, ptt, rca, rcx, riva, rna, rr, rsb, rsv, rtw, sab, sars, sclc,
  sht, sle, sr, ssri, ssw, stemi, sves, swk, tavi, tee, tep, tia, tnm, tsh, tte, turp, tvt, ufh, usg, vas, ves, vhf,
  vkb, vre, vt, who, zna, zvk, ögd

# Written exactly so, these are other words than in lower case.
exact: {MIE: mega-ie, MU: mega-e, mM: millimolar}

# Each word with the other ways to write it.
words:
  und: "&"
  plus: "+"
  euro: €, eur
  paragraf: "§"
  okay: ok, o k
  mhm: mhmm, mm hmm, mm hm
  doktor: dr
  professor: prof
  circa: ca, zirka, "~"
  akut: acut
  kor: cor
  iv: i v
  sc: s c
  po: p o
  hba1c: hba 1 c, hb a 1 c, h b a 1 c
  spo2: spo 2, sp o 2, s p o 2
  alpha: α
  beta: β
  gamma: γ
  rhesus positiv: rh +, rh pos, rh positiv
  rhesus negativ: rh neg, rh negativ
  million: millionen, mio
  million einheiten: mio e
  milliarde: milliarden, mrd
  dollar: "$"
  franken: chf
  at: "@"
  "/": slash
  pro tag: je tag
  pro kg: je kg, je kilogramm
  km / h: stundenkilometer, stundenkilometern, kmh
  januar: jänner
  täglich: tgl, tägl
  beziehungsweise: bzw
  gegebenenfalls: ggf
  eventüll: evtl
  inklusive: inkl
  zum beispiel: z b
  und so weiter: usw

# Each unit with the ways to say and write it.
units:
  kg: kilogramm, kilo
  g: gramm
  mg: milligramm, milli gramm
  µg: mikrogramm, mikro gramm, ug, mcg
  ng: nanogramm
  pg: pikogramm
  l: liter, litern
  dl: deziliter
  ml: milliliter, millilitern
  µl: mikroliter, ul
  nl: nanoliter
  fl: femtoliter
  mol: ""
  mmol: millimol
  µmol: mikromol, umol
  nmol: nanomol
  pmol: pikomol
  mval: millival, meq, milliäquivalent, milliäquivalente
  mosmol: milliosmol, mosm
  ie: i e, iu, internationale einheiten, internationale einheit, internationalen einheiten
  einheiten: einheit, units, unit
  mu: millieinheiten, milliunits, milli units, milli einheiten
  mega-ie: ""
  mega-e: ""
  giga: ""
  km: kilometer, kilometern
  m: meter, metern
  cm: zentimeter, zentimetern
  mm: millimeter, millimetern
  µm: mikrometer
  m²: quadratmeter, qm
  cm²: quadratzentimeter
  mm²: quadratmillimeter
  mm³: kubikmillimeter
  cm³: kubikzentimeter, ccm
  mmhg: mm hg, mm h g, millimeter hg, millimeter quecksilbersäule, millimeter quecksilber, mm quecksilbersäule, mm quecksilber
  cmh2o: cmh 2 o, cm h 2 o, zentimeter wassersäule, cm wassersäule
  mbar: millibar
  kpa: kilopascal
  "%": prozent
  "‰": promille
  "°": grad, grad celsius, grad c, ° c, ° celsius, ℃, ºC, º
  °f: grad fahrenheit, ° f
  h: stunde, stunden, std
  min: minute, minuten
  sek: sekunde, sekunden, sec
  ms: millisekunde, millisekunden
  kcal: kilokalorien
  hz: hertz
  khz: kilohertz
  mhz: megahertz
  dezibel: ""
  millivolt: ""
  milliampere: ""
  msv: millisievert
  mbq: megabecquerel
  hounsfield-einheiten: hounsfield einheiten, hounsfield units
  charriere: charrière, charr
  french: ""
  gray: gy
  watt: ""
  joule: ""
  dpt: dioptrien, dioptrie
  euro: ""
  dollar: ""
  franken: ""
currencies: euro, dollar, franken
hundredths: {euro: cent, dollar: cent, franken: rappen, m: cm}
symbols:
  {dB: dezibel, mV: millivolt, mA: milliampere, HE: hounsfield-einheiten, HU: hounsfield-einheiten, Ch: charriere,
   CH: charriere, Fr: french, J: joule, W: watt, C: °, G: gauge, EL: esslöffel, TL: teelöffel}
# "5 J" are years and "6 W" weeks.
symbol_ranges: {J: [120, 400], W: [50, 500], C: [30, 45], Fr: [3, 34], G: [14, 34]}

# Words that are the same only beside a number.
after_number:
  einheiten: e, u
  sek: s
  tabletten: tbl, tablette, tabl
  kapseln: kps, kapsel
  tropfen: trpf, gtt
after_per:
  tag: d, die
  sek: s
before_number:
  "<": kleiner als, kleiner, weniger als
  ">": größer als, größer, mehr als
  "≤": kleiner gleich, kleiner oder gleich
  "≥": größer gleich, größer oder gleich
  "±": plus minus, plusminus, plus / minus
  x: mal
  pt: p t
  pn: p n
  ct: c t
  cn: c n
  ypt: y p t, yp t
  ypn: y p n, yp n
  pm: p m
  nummer: nr, №
between_numbers:
  "/": über, durch, schrägstrich
  "^": hoch
  "": strich, bindestrich, gleich, ist gleich

codes:
  before_digits: >-
    nummer, nr, telefon, tel, telefonnummer, rufnummer, handynummer, fax, durchwahl, zimmer, station, postleitzahl, plz,
    fallnummer, notruf
  teeth: zahn, zahnes, zähne, zähnen, regio
  level_letters: c, th, t, l, s, v, hwk, bwk, lwk, swk, hw, bw, lw, sw
  score_series: apgar
  code_points: punkt
  sutures: >-
    vicryl, prolene, monocryl, ethilon, ethibond, pds, seide, nylon, naht, faden

numbers:
  decimal_mark: ","
  # Finds the words that are worth asking text2num about.
  cardinal: "null|eins|ein(?=und|hundert|tausend)|zw[eoöa]|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|hundert|tausend|erste|dritte"
  scales: {hundert: 100, tausend: 1000, million: 1000000, milliarde: 1000000000}
  # Each pattern gives the cardinal from which an ordinal is made.
  ordinals:
    - ["(.*)erste[mnrs]?", "\\1eins"]
    - ["(.*)dritte[mnrs]?", "\\1drei"]
    - ["(.*)siebte[mnrs]?", "\\1sieben"]
    - ["(.*)achte[mnrs]?", "\\1acht"]
    - ["(.+(?:ig|hundert|tausend))ste[mnrs]?", "\\1"]
    - ["(.+)te[mnrs]?", "\\1"]
  # Endings that make a word of a number, each with what it adds.
  endings:
    {mal: x, malig: x, malige: x, maligen: x, maliger: x, maliges: x, einhalb: ".5", undeinhalb: ".5", tens: ""}
  whole_words:
    {einmal: 1x, eineinhalb: "1.5", anderthalb: "1.5", einhalb: ½, dreiviertel: ¾, einviertel: ¼, erstens: "1",
     drittens: "3", siebtens: "7", achtens: "8"}
  articles: ein, eine, einen, einem, einer, eines
  # Whether an article in front of a unit is the number one.
  article_counts: true
  point: komma
  times: mal, x, malig, malige, maligen, maliger, maliges
  frequencies: täglich, wöchentlich, monatlich, pro, /
  ones_and_tens: und
  range: bis
  ratio: zu
  out_of: von
  per: pro
  denominators:
    {halb: 2, halbe: 2, halben: 2, halbes: 2, halber: 2, drittel: 3, viertel: 4, fünftel: 5, sechstel: 6, zehntel: 10}
  dose_forms: >-
    tablette, tabletten, tbl, kapsel, kapseln, hub, hübe, tropfen, ampulle, ampullen, zäpfchen, beutel, pflaster,
    sprühstoß, sprühstöße, messlöffel, dragee, dragees, kps, trpf, gtt, tabl
  periods: tag, tage, tagen, woche, wochen, monat, monate, monaten, jahr, jahre, jahren, h, min, sek
  # A Roman numeral after one of these is a number.
  graded: >-
    typ, °, stadium, klasse, nyha, asa, gold, ccs, phase, faktor, garden, forrest, fontaine, billroth, rads, segment,
    segmente, segmenten, hirnnerv, hirnnerven, digitus, killip, hinchey, neer, pauwels, gustilo, harris, lawrence,
    bethesda, figo, uicc, who, ecog, pap, cin, gravida, para, zone, level, mallampati, hess, fisher, rockwood, tossy,
    schatzker, mason, bosniak, rutherford, clark, tanner, wagner, ableitung, pflegegrad, pflegestufe, stufe, kategorie,
    gruppe, metatarsale, metakarpale, strahl
  # These have a full stop in front of the numeral.
  graded_short: dig, stad, seg
  # So is a higher one after such a number and one of these.
  numeral_links: bis, und, oder
  # "3." is an ordinal after one of these, in front of one of those, or in front of a word in lower case.
  before_ordinal: >-
    am, im, vom, zum, zur, beim, der, die, das, dem, den, des, jeden, jede, jedes, jedem, jeder, ein, eine, einen,
    einem, einer, eines, sein, seine, ihr, ihre, seinem, ihrem, seiner, ihrer
  after_ordinal: >-
    grades, °, tag, lebensjahr, lebenstag, ssw, schwangerschaftswoche, schwangerschaft, rippe, finger, zehe, strahl,
    icr, zyklus, auflage, trimenon, quartal, ordnung, ventrikel, ventrikels, fingers, hirnnerv, hirnnerven, stadium

dates:
  months: januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember
  short_months: jan, feb febr, mär mrz, apr, mai, jun, jul, aug, sept sep, okt, nov, dez
  # "3.4." is a date after one of these; elsewhere it is a decimal at the end of a sentence.
  before_date: am, vom, bis, seit, ab, zum, dem, den, der
  clock: uhr
  before_time: um, gegen, seit, ab, bis
  before_span: von, zwischen
  before_year: jahr, jahre
  clock_phrases:
    {halb: -30, viertel nach: 15, viertel vor: -15, dreiviertel: -15, fünf nach: 5, zehn nach: 10, zwanzig nach: 20,
     fünf vor: -5, zehn vor: -10, zwanzig vor: -20, fünf vor halb: -35, zehn vor halb: -40, fünf nach halb: -25,
     zehn nach halb: -20}
