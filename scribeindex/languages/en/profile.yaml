# The keys are explained in ../schema.py.
# Lists are written "one, two words, three". Letter case and the spellings below do not matter in them.

hesitations: uh, uhh, um, umm, uhm, er, err, erm, ah, ahh, eh, hm, hmm, hmmm, mmm, mmmm, mh
# A hesitation too, except after a number or one of these.
hesitation_or_unit: {mm: "few, several, many, some, of, in, by, per, /, x, square, cubic, half, hundred, thousand"}

# Applied in order to each lower-case word of at least five letters: British to American.
spellings:
  - ["ae(?=m|sth|d[io]|col|cal|cum|ces|sar|tio|vus|vi$)", "e"]
  - ["(?:(?<=rrh)|(?<=pn))oe", "e"]
  - ["^oe(?=d|s)|oe(?=dema|sophag|stro|stra)|(?<=^f)oe(?=t)|(?<=^c)oe(?=l)", "e"]
  - ["(col|tum|behavi|lab|od|fav|flav|hum|neighb|rig|hon|vap|vig|harb|rum|endeav)our", "\\1or"]
  - ["(?<=...[iy])s(?=e$|e[sdr]$|ers$|ing$|ations?$)(?<![acwoumv]is)(?<!pris)(?<!lys)", "z"]
  - ["(anal|paral|dial|hemol|catal)ys(?=e$|ed$|ing$|er$)", "\\1yz"]
  - ["(met|lit|cent|fib|theat|tit|goit|calib)re(s?)$", "\\1er\\2"]
  - ["(travel|label|cancel|counsel|model|signal|dial|level|tunnel)l(?=ed|ing|er|or)", "\\1"]
  - ["(licen|defen|offen)ce", "\\1se"]
  - ["^practis", "practic"]
  - ["gramme(s?)$", "gram\\1"]
  - ["sulph", "sulf"]
  - ["leuco", "leuko"]
  - ["^ceph(?=al[eo][xt]i|azolin|radine)", "cef"]
  - ["manoeuvr(e?)", "maneuver"]
  - ["^mould", "mold"]
  - ["^ageing", "aging"]
  - ["^judgement", "judgment"]
  - ["^aluminium", "aluminum"]
  - ["^(learn|burn|spel|smel|dream)t$", "\\1ed"]
  - ["(dialog|catalog|analog)ue", "\\1"]

contractions:
  - ["^(can't|cannot|cant)$", "can not"]
  - ["^(won't|wont)$", "will not"]
  - ["^shan't$", "shall not"]
  - ["^(do|does|did|is|are|was|were|has|have|had|would|could|should|must|need)n'?t$", "\\1 not"]
  - ["^n't$", "not"]
  - ["^dunno$", "do not know"]
  - ["^let's$", "let us"]
  - ["^(it|he|she|that|there|here|what|who|where|how|when|everything|nothing|something|anything)'s$", "\\1 is"]
  - ["^(that|what)s$", "\\1 is"]
  - ["^i'm$", "i am"]
  - ["'re$", " are"]
  - ["'ve$", " have"]
  - ["'ll$", " will"]
  - ["^(i|you|he|she|it|we|they|that|there|who)'d$", "\\1 would"]
  - ["^gonna$", "going to"]
  - ["^wanna$", "want to"]
  - ["^gotta$", "got to"]
  - ["^(kind|sort)a$", "\\1 of"]
  - ["^alright$", "all right"]
# What a contracted "is" or "would" stands for in front of these words.
contracted:
  is: {means: has, before: "been, got, had, gone, taken, become, happened, come, tried, lost, noticed, seen"}
  would: {means: had, before: "been, got, had, gone, taken, better, seen, noticed, done"}

# Written exactly so, these are other words than in lower case.
exact: {MIU: mega-iu, MU: mega-units, mM: millimolar, ER: e.r}

# Each word with the other ways to write it.
words:
  and: "&"
  plus: "+"
  can not: ca n't
  will not: wo n't
  going to: gon na
  want to: wan na
  etc: etcetera, et cetera
  okay: ok, o k
  oh: ohh, ohhh
  mhm: mhmm, mmhmm, mm hmm, mm hm, mmm hmm
  uh-huh: uh huh
  uh-uh: nuh uh
  doctor: dr
  mister: mr
  gray: grey
  disk: disc
  disks: discs
  mom: mum
  am: a m
  pm: p m
  oclock: o clock
  iv: i v
  po: p o
  bid: b i d
  tid: t i d
  qid: q i d
  prn: p r n
  hba1c: hba 1 c, hb a 1 c, h b a 1 c
  spo2: spo 2, sp o 2, s p o 2
  alpha: α
  beta: β
  gamma: γ
  l / min: lpm
  / h: / hr, per hr
  times 10 ^: times 10 to the, times 10 to the power of, times 10 to the power

# Each unit with the ways to say and write it.
units:
  kg: kilogram, kilograms, kilo, kilos, kgs
  g: gram, grams, gm
  mg: milligram, milligrams, mgs
  µg: microgram, micrograms, ug, mcg
  ng: nanogram, nanograms
  pg: picogram, picograms
  lb: pound, pounds, lbs
  oz: ounce, ounces
  l: liter, liters
  dl: deciliter, deciliters
  ml: milliliter, milliliters, mls
  cc: ccs
  µl: microliter, microliters, ul
  fl: femtoliter, femtoliters
  mol: ""
  mmol: millimole, millimoles, millimol, millimols
  µmol: micromole, micromoles, umol
  nmol: nanomole, nanomoles
  pmol: picomole, picomoles
  meq: milliequivalent, milliequivalents
  iu: i u, international units, international unit
  units: unit
  mu: milliunit, milliunits
  miu: milli international units
  mega-iu: ""
  mega-units: ""
  giga: ""
  km: kilometer, kilometers
  m: meter, meters
  cm: centimeter, centimeters
  mm: millimeter, millimeters
  ft: ""
  µm: micrometer, micrometers, micron, microns
  m²: square meter, square meters, meter squared, meters squared
  cm²: square centimeter, square centimeters
  mm³: cubic millimeter, cubic millimeters
  cm³: cubic centimeter, cubic centimeters
  mmhg: mm hg, millimeters of mercury, millimeter of mercury, millimeters mercury, mm of mercury
  kpa: kilopascal, kilopascals
  "%": percent, per cent
  "°": degree, degrees, degrees celsius, degrees centigrade, degrees c, ° c, ° celsius, ℃
  °f: degrees fahrenheit, degrees f, ° f, ℉
  h: hour, hours, hrs
  min: minute, minutes, mins
  sec: seconds, secs
  ms: millisecond, milliseconds, msec
  bpm: beats per minute, beats / min
  kcal: kilocalories
  hz: hertz

# Words that are the same only beside a number.
after_number:
  units: u
  h: hr
  µg: mic, mics
  ft: foot, feet
before_number:
  "<": less than, fewer than
  ">": greater than, more than
  "≤": less than or equal to
  "≥": greater than or equal to
  "±": plus or minus, plus minus, plus / minus
  x: times
between_numbers:
  "/": over, out of, slash
  "": dash, hyphen
  to: through, thru
  "^": to the power of

numbers:
  decimal_mark: "."
  # Finds the words that are worth asking text2num about.
  cardinal: "zero|one|tw[oe]|th[ri]|fo[ur]|fi[vf]|six|seven|eight|nine|ten|eleven|first|second|ninth"
  scales: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
  # Each pattern gives the cardinal from which an ordinal is made.
  ordinals:
    - ["first", "one"]
    - ["second", "two"]
    - ["third", "three"]
    - ["fifth", "five"]
    - ["eighth", "eight"]
    - ["ninth", "nine"]
    - ["twelfth", "twelve"]
    - ["(.+)ieth", "\\1y"]
    - ["(.+)th", "\\1"]
  ordinal_endings: st, nd, rd, th
  whole_words: {once: 1x, twice: 2x, thrice: 3x, nought: "0"}
  articles: a, an
  # In front of these, an article is the number one.
  counted_by_article: g, mg, µg, kg, l, ml, cm, mm
  # "twenty five" is one number.
  tens_first: true
  # So are "one twenty" and "nineteen eighty four".
  said_in_pairs: true
  # "one twenty milligrams" is 120 mg, and "one twenty milligram tablet" is not.
  plural_ending: s
  # "a thirty second pause" holds no ordinal.
  ordinal_or_unit: second
  # "one third" is a fraction.
  ordinal_or_fraction: third
  # "half a tablet"
  article_after_half: true
  and: and
  # "between a hundred and twenty" holds two numbers, unless another "and" follows.
  between: between
  zero: oh, o
  point: point
  # "at this point five people" holds no decimal.
  before_noun_point: this, that, the, some, any, which, what, good, 1, each, every, no, my, your
  times: times, x
  by: by
  range: to
  per: per
  # "5 ml an hour" is a rate, unless one of these follows.
  after_duration: before, after, ago, later, earlier, prior, apart, or, and, into, beforehand, afterwards, back
  denominators: {half: 2, thirds: 3, quarter: 4, quarters: 4, fifths: 5, sixths: 6, tenths: 10}
  dose_forms: >-
    tablet, tablets, tab, tabs, pill, pills, capsule, capsules, puff, puffs, drop, drops, dose, doses, sachet, sachets,
    patch, patches, vial, vials, bag, bags, spray, sprays, ampoule, ampoules, suppository, suppositories
  periods: day, days, week, weeks, month, months, year, years, h, min, sec
  # A Roman numeral after one of these is a number.
  graded: type, grade, stage, class, nyha, asa, gold, phase, factor, level, mallampati, nerve, rads, segment
  # So is a higher one after such a number and one of these.
  numeral_links: to, through, and, or

dates:
  months: january, february, march, april, may, june, july, august, september, october, november, december
  short_months: jan, feb, mar, apr, may, jun, jul, aug, sept, oct, nov, dec
  month_first: true
  article: the
  of: of
  clock: oclock
  clock_unit: h
  # "at 14.20" is a time after one of these, and a value elsewhere.
  timed_events: arrived, admitted, presented, seen, reviewed, discharged, transferred, died, born, today, yesterday
  day_halves: am, pm
  # "eight thirty" is a time after one of these, and 830 elsewhere.
  before_time: at, until, till, since
  clock_phrases: {half past: 30, quarter past: 15, quarter to: -15, a quarter past: 15, a quarter to: -15}
