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
  - ["^((?:einund|zw[eöa]|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|hundert|tausend)\\w*?)((?:jährig|monatig|wöchig|tägig|stündig|stündlich|minütig|fach)(?:e[mnrs]?)?)$", "\\1 \\2"]
  - ["^((?:einund|zw[eöa]|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|hundert|tausend)\\w*?)prozent(ig(?:e[mnrs]?)?)$", "\\1 % \\2"]

# Written exactly so, these are other words than in lower case.
exact: {MIE: mega-ie, MU: mega-e, mM: millimolar}

# Each word with the other ways to write it.
words:
  und: "&"
  plus: "+"
  euro: "€"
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
  milliarde: milliarden, mrd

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
  mval: millival
  ie: i e, iu, internationale einheiten, internationale einheit, internationalen einheiten
  einheiten: einheit
  mu: millieinheiten, milliunits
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
  mmhg: mm hg, mm h g, millimeter hg, millimeter quecksilbersäule, millimeter quecksilber
  kpa: kilopascal
  "%": prozent
  "‰": promille
  "°": grad, grad celsius, grad c, ° c, ° celsius, ℃
  °f: grad fahrenheit, ° f
  h: stunde, stunden, std
  min: minute, minuten
  sek: sekunde, sekunden, sec
  ms: millisekunde, millisekunden
  kcal: kilokalorien
  hz: hertz
  gray: gy
  watt: ""
  joule: ""
  dpt: dioptrien, dioptrie
  euro: ""

# Words that are the same only beside a number.
after_number:
  einheiten: e, u
  sek: s
  tabletten: tbl, tablette
before_number:
  "<": kleiner als, kleiner, weniger als
  ">": größer als, größer, mehr als
  "≤": kleiner gleich, kleiner oder gleich
  "≥": größer gleich, größer oder gleich
  "±": plus minus, plusminus, plus / minus
  x: mal
  nummer: nr
between_numbers:
  "/": über
  "^": hoch
  "": strich, bindestrich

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
  times: mal, x
  range: bis
  ratio: zu
  out_of: von
  per: pro
  denominators:
    {halb: 2, halbe: 2, halben: 2, halbes: 2, halber: 2, drittel: 3, viertel: 4, fünftel: 5, sechstel: 6, zehntel: 10}
  dose_forms: >-
    tablette, tabletten, tbl, kapsel, kapseln, hub, hübe, tropfen, ampulle, ampullen, zäpfchen, beutel, pflaster,
    sprühstoß, sprühstöße, messlöffel, dragee, dragees
  periods: tag, tage, tagen, woche, wochen, monat, monate, monaten, jahr, jahre, jahren, h, min, sek
  # A Roman numeral after one of these is a number.
  graded: >-
    typ, °, stadium, klasse, nyha, asa, gold, ccs, phase, faktor, garden, forrest, fontaine, billroth, rads, segment,
    segmente, segmenten, hirnnerv, hirnnerven, digitus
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
    icr, zyklus, auflage, trimenon, quartal, ordnung

dates:
  months: januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember
  short_months: jan, feb, mär, apr, mai, jun, jul, aug, sept, okt, nov, dez
  # "3.4." is a date after one of these; elsewhere it is a decimal at the end of a sentence.
  before_date: am, vom, bis, seit, ab, zum, dem, den, der
  clock: uhr
  clock_phrases: {halb: -30, viertel nach: 15, viertel vor: -15}
