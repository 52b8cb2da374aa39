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
  - ["^(cos|coz|cuz)$", "because"]
  - ["^(y'know|yknow)$", "you know"]
  - ["^lemme$", "let me"]
  - ["^gimme$", "give me"]
  - ["^outta$", "out of"]
  - ["^c'?mon$", "come on"]
  - ["^till?$", "until"]
  - ["^((?:no|some|any|every)thin|(?:go|do|com|feel|tak|gett|hurt|cough|breath|sleep|eat|walk|talk|work|try|look|say|hav)in)$", "\\1g"]
  - ["^(twent|thirt|fort|fift|sixt|sevent|eight|ninet)ies$", "\\1y s"]
  - ["^(two|three|four|five|six|seven|eight|nine|ten|hundred)fold$", "\\1 fold"]
clitics: s, re, ve, ll, m, d
clipped: {cause: because, em: them, k: okay, kay: okay, bout: about}
clipped_unmarked:
  cause:
    before: i, we, they, he, she, you, it, that, there, if, when, my, sometimes, obviously
    not_after: >-
      the, a, an, no, any, one, main, underlying, common, likely, possible, other, to, can, could, may, might, will, would,
      should, do, does, did, not, that, which, they, also, often, sometimes, usually, what
# What a contracted "is" or "would" stands for in front of these words.
contracted:
  is: {means: has, before: "been, got, had, gone, taken, become, happened, come, tried, lost, noticed, seen"}
  would: {means: had, before: "been, got, had, gone, taken, better, seen, noticed, done"}

acronyms: >-
  abg, ace, acl, acth, adhd, af, afp, aids, aki, alt, ana, anca, arb, ards, asa, asd, ast, av, bcg, bd, bm, bmi,
  bmp, bnp, bp, bpd, bph, bpm, bun, cabg, cad, cbc, cbt, ccu, cea, chf, cin, ck, ckd, ckmb, cll, cm, cml, cmp, cmv,
  cocp, copd, cpap, cpr, crp, crt, csf, ct, cta, ctg, ctpa, cva, cvc, cxr, dcis, dexa, dka, dm, dna, dnar, dnr, dvt,
  ebv, ecg, ecog, ect, ed, edd, eeg, ef, egd, egfr, ekg, emg, ems, emt, ent, er, ercp, esr, fbc, fev, ffp, fsh, gad,
  gcs, gerd, gfr, ggt, gi, gord, gp, gtn, gtt, hb, hbv, hcc, hcg, hcv, hdl, hdu, her, hiv, hpi, hpv, hr, hrt, hsv, htn,
  ibd, ibs, icd, icu, iga, ige, igg, igm, inr, iop, itu, iud, ius, ivc, ivf, jvp, kg, kub, lad, lbbb, lcl, ldh, ldl,
  lft, lh, lmp, loc, lp, lrti, lv, lvef, lvh, mcg, mch, mcl, mcv, md, mg, mi, ml, mmr, mmse, moca, mra, mrcp, mri, mrsa,
  ms, msu, nbm, ng, ngt, nhs, nicu, nihss, np, npo, nsaid, nsclc, nstemi, nyha, oa, ocd, ocp, oct, od, ogd, orif, osa,
  ot, otc, pa, pad, pci, pcl, pcos, pcr, pda, pe, peep, pefr, peg, pet, pft, phq, picc, picu, pmh, ppe, ppi, psa, pt,
  ptca, pth, ptsd, ptt, pvd, qd, qds, qhs, ra, rbbb, rbc, rca, rn, rna, rom, ros, rr, rsv, sars, sclc, sle, sob, ssri,
  std, stemi, sti, svc, svt, tavi, tb, tds, tee, tft, thr, tia, tkr, tmj, tnm, tpn, tsh, tte, turp, tv, uk, uri, urti,
  us, usa, uti, va, vbg, vf, vq, vre, vsd, vt, wbc, who
letter_words: a, i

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
  dollar: $, dollars, usd
  euro: €, euros, eur
  at: "@"
  approximately: approx, ~
  versus: vs
  you know: ya know
  for example: e g
  mrs: missus
  professor: prof
  mph: miles per hour, miles an hour
  ft 2: ft 2 in, ft 2 inches, feet 2 inches, foot 2 inches
  ft 3: ft 3 in, ft 3 inches, feet 3 inches, foot 3 inches
  ft 4: ft 4 in, ft 4 inches, feet 4 inches, foot 4 inches
  ft 5: ft 5 in, ft 5 inches, feet 5 inches, foot 5 inches
  ft 6: ft 6 in, ft 6 inches, feet 6 inches, foot 6 inches
  ft 7: ft 7 in, ft 7 inches, feet 7 inches, foot 7 inches
  ft 8: ft 8 in, ft 8 inches, feet 8 inches, foot 8 inches
  ft 9: ft 9 in, ft 9 inches, feet 9 inches, foot 9 inches
  ft 10: ft 10 in, ft 10 inches, feet 10 inches, foot 10 inches
  ft 11: ft 11 in, ft 11 inches, feet 11 inches, foot 11 inches
  ft 1: ft 1 in, ft 1 inch, feet 1 inch, foot 1 inch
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
  "°": degree, degrees, degrees celsius, degrees centigrade, degrees c, ° c, ° celsius, ℃, ºC, º
  °f: degrees fahrenheit, degrees f, ° f, ℉, ºF
  h: hour, hours, hrs
  min: minute, minutes, mins
  sec: seconds, secs
  ms: millisecond, milliseconds, msec
  bpm: beats per minute, beats / min
  kcal: kilocalories
  hz: hertz
  khz: kilohertz
  mhz: megahertz
  decibels: decibel
  gy: ""
  cgy: centigray
  joules: joule
  watts: watt
  millivolts: millivolt
  milliamps: milliamp, milliampere, milliamperes
  msv: millisievert, millisieverts
  mbq: megabecquerel, megabecquerels
  millicuries: millicurie
  mosm: milliosmole, milliosmoles, mosmol
  cmh2o: cmh 2 o, cm h 2 o, centimeters of water, centimeters water, cm of water
  dpt: diopter, diopters, dioptre, dioptres
  hounsfield-units: hounsfield units, hounsfield unit
  inch: inches
  tsp: teaspoon, teaspoons
  tbsp: tablespoon, tablespoons
  dollar: ""
  euro: ""
currencies: dollar, euro, £
hundredths: {dollar: "cent, cents", euro: "cent, cents", m: cm}
symbols:
  {dB: decibels, J: joules, W: watts, mV: millivolts, mA: milliamps, mCi: millicuries, HU: hounsfield-units, C: °, F: °f,
   G: gauge, s: sec}
# "45 F" is a woman, and "32 W" are weeks.
symbol_ranges: {C: [30, 45], F: [93, 110], W: [43, 500], G: [14, 34]}

# Words that are the same only beside a number.
after_number:
  units: u
  h: hr
  µg: mic, mics, mikes
  ml: mil, mils
  ft: foot, feet
  stone: st
  gy: gray, grays
  french: fr
  gauge: ga
  atmospheres: atm
  "°": celsius, centigrade
  °f: fahrenheit
  weeks: wks
  years: yrs
after_per:
  day: d
  sec: s, second
before_number:
  "<": less than, fewer than
  ">": greater than, more than
  "≤": less than or equal to
  "≥": greater than or equal to
  "±": plus or minus, plus minus, plus / minus
  x: times
  pt: p t
  pn: p n
  ct: c t
  cn: c n
  ypt: y p t, yp t
  ypn: y p n, yp n
  number: №
  score minus: score negative
  of minus: of negative
  excess minus: excess negative
between_numbers:
  "/": over, out of, slash
  "": dash, hyphen, equals
  to: through, thru
  "^": to the power of

codes:
  repeats: {double: 2, triple: 3, treble: 3}
  before_digits: >-
    number, phone, telephone, tel, mobile, fax, extension, bleep, pager, room, ward, call, dial, ring, zip, code, mrn
  teeth: tooth, teeth
  level_letters: c, t, l, s, v
  score_series: apgar, apgars, scores
  code_points: dot
  sutures: >-
    vicryl, prolene, monocryl, ethilon, ethibond, pds, silk, nylon, chromic, catgut, polypropylene, suture, sutures
  acuity: >-
    acuity, acuities, vision, visual, va, eye, eyes, snellen, pinhole, unaided, uncorrected, od, os, ou
  acuity_scales:
    "20": [10, 15, 16, 20, 25, 30, 32, 40, 50, 60, 63, 70, 80, 100, 125, 150, 160, 200, 300, 400, 800]
    "6": [4, 5, 6, 9, 12, 15, 18, 24, 30, 36, 48, 60]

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
  frequencies: daily, weekly, monthly, per, /
  by: by
  out_of: of
  one_in: in
  ratio_cues: >-
    ratio, titer, titers, dilution, diluted, adrenaline, epinephrine, block, conduction, flutter, supervision, nursing,
    observation, randomized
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
  graded: >-
    type, grade, stage, class, nyha, asa, gold, phase, factor, level, mallampati, nerve, rads, segment, killip, hinchey,
    neer, pauwels, gustilo, harris, lawrence, bethesda, figo, uicc, who, ecog, pap, cin, gravida, para, zone, level,
    mallampati, hess, fisher, rockwood, tossy, schatzker, mason, bosniak, rutherford, clark, tanner, wagner, lead,
    leads, cn, nerves, category
  # So is a higher one after such a number and one of these.
  numeral_links: to, through, and, or

dates:
  months: january, february, march, april, may, june, july, august, september, october, november, december
  short_months: jan, feb, mar, apr, may, jun, jul, aug, sept sep, oct, nov, dec
  month_first: true
  article: the
  of: of
  clock: oclock
  clock_unit: h
  # "at 14.20" is a time after one of these, and a value elsewhere.
  timed_events: arrived, admitted, presented, seen, reviewed, discharged, transferred, died, born, today, yesterday
  day_halves: am, pm
  afternoon: pm
  before_span: from, between
  before_year: in, since, until, during, year
  # "eight thirty" is a time after one of these, and 830 elsewhere.
  before_time: at, until, since
  clock_phrases:
    {half past: 30, quarter past: 15, quarter to: -15, a quarter past: 15, a quarter to: -15, quarter after: 15,
     a quarter after: 15, five past: 5, ten past: 10, twenty past: 20, twenty five past: 25, 25 past: 25, five to: -5,
     ten to: -10, twenty to: -20, twenty five to: -25, 25 to: -25}
