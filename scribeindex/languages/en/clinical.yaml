# Model-written. languages/clinical_schema.py explains the keys.
morphology:
  dictionary: en
  frequencies: en
  inflection:
    # A final _ keeps a word apart from another that would have the same stem: "side" from SIDS, "hives" from HIV.
    - ['^(sid|mod|cod|can|con|dos|rat|scal|pal|sit|stat|plan|spin|tap|bit|hop|cut|scar|strip|grad|nod|nap)es?$', '\1e_']
    - ['^(sid|cod|dos|rat|scal|sit|stat|tap|hop|scar|grad)(?:ed|ing)$', '\1e_']
    - ['^(hives|severe|aids|news|mrs|stranding|coning|secondaries|spotting|vitals|guarded|cupping|banding|scalloping)(?:ly)?$', '\1_']
    - ['(?<=..)ie[sd]$', y]
    - ['(?<=..[^aeiou])(?:oses|osis)$', osis]
    - ['(?<=...)ae$', a]
    - ['(?<=..)(ch|sh|ss|x)es$', '\1']
    - ['(?<=..[^siu])s$', '']
    - ['^(.*[aeiouy].*?)(?<=...)(?:ing|(?<!e)ed)$', '\1']
    - ['(?<=..)([bdgmnprt])\1$', '\1']
    - ['(?<=...)e$', '']
  derivation:
    # The same for words that only look like one family: "partial" and "part", "radial" and "radiate".
    - - >-
        (?x)^(
        abort|abortion|abruption|anomaly|anomia|aperient|appl|authority|bili|bilious|boundary|bully|
        calculat|callus|candida|candidat|capitat|cardia|cauti|circular|clinical|coloniz|colonization|colony|
        communicabl|community|complement|complianc|compliant|compliment|conceal|concentric|conservativ|
        conservator|considerabl|constant|content|corn|coronal|costal|creat|crepitus|critical|curabl|
        dependabl|digital|distanc|distant|emboliz|embolization|emergency|emergent|eosinophilia|evenity|
        extensiv|extremity|familiar|fibrat|flatus|formal|formula|fractious|general|generaliz|generat|generic|
        gent|global|globus|gradual|hemophilus|immobiliz|immobilization|immun|implement|imply|incisal|initial|
        insidious|instanc|instant|intensiv|irritability|irritabl|laboratory|limbus|malaria|mandatory|marginal|
        massiv|meatus|medial|median|medical|mental|mineral|minimiz|minor|minority|mobility|natural|referenc|nervous|
        neutrophilia|occlusal|operabl|operator|organic|organiz|orif|pariet|partial|passiv|pasty|perfum|
        personal|personality|physical|pinky|plantar|portal|portion|position|positiv|postal|previous|primary|
        pronation|pulsat|punctum|radial|radical|radius|rectus|reducibl|refractory|regain|relativ|removabl|
        replantation|resectabl|responsibility|responsibl|rigorous|rollator|scaby|secretary|sensibl|sensory|
        septat|septation|septic|serial|serous|serum|shiny|signal|solution|special|static|station|stemi|
        supination|supplement|tearful|teary|temporal|temporary|tension|terminal|termination|tetany|tickly|
        trapezius|treatabl|tropical|universal|vegetabl|ventous|ventral|vesicar|vital|vitality|weary
        )(?:ly)?$
      - '\1_'
    - ['(?<=...)iness$|(?<=...)ily$', y]
    - ['(?<=...)ness$|(?<=....)(?:ment|ly|ful)$', '']
    - ['(?<=...)(?:abl|ibl|ab|ib|ability|ibility)$', '']
    - ['(?<=....)(?:ization|iz|ation|ator|atory|ativ|at)$', '']
    - ['(?<=....)(?:ical|ial|al|ic|ity|iv|ous|ory|ary|ar|anc|enc|ancy|ency|ant|ent)$', '']
    - ['(?<=...[st])ion$', '']
    - ['(?<=....)(?:ia|um|us|[aiey])$', '']
  verb_prefixes: re, un, over, under, with, out, up, mis, fore, breast

formation:
  endings:
    drug: >-
      pril, sartan, olol, dipine, statin, prazole, cillin, mycin, micin, floxacin, cycline, azole, vir, mab, nib, parin,
      xaban, gatran, gliptin, gliflozin, glutide, semide, thiazide, azepam, zolam, oxetine, triptan, setron, caine, profen,
      fenac, coxib, olone, asone, dronate, platin, taxel, rubicin, tidine, apine, peridone, terol, penem, lukast, grel,
      azine, amide, idone, curonium, tadine, fentanil
    diagnosis: >-
      itis, osis, emia, pathy, oma, iasis, plasia, trophy, penia, cele, malacia, lysis, ectasia, philia, phobia, ism, cephaly
    finding: >-
      algia, uria, rrhea, rrhage, rrhagia, plegia, paresis, pnea, megaly, esthesia, cardia, tonia, phagia, phasia, kinesis,
      kinesia, dipsia, opia, dynia
    procedure: >-
      ectomy, otomy, ostomy, scopy, graphy, plasty, pexy, desis, metry, centesis, ogram, tripsy, therapy, rrhaphy, pheresis
    organism: coccus, cocci, bacter, bacterium, bacillus, virus, monas, ella
  negating_prefixes: un, non, in, im, ir, il, dis, a, an, ab
  negating_suffixes: less, lessly, free
  opposite_prefixes: >-
    hypo hyper, tachy brady, pre post, ante post, intra extra, supra infra, micro macro, in ex, in de, in e, im ex, ab ad,
    over under, poly olig, poly oligo, ante retro, normo hyper, normo hypo, eu hyper, eu hypo, sub supra, sub epi, up down,
    endo exo, uni bi, mono poly, homo hetero, ipsi contra, en dis, in out
  opposite_suffixes: cytosis penia, cytosis cytopenia, philia penia, ful less
  # A word that the lexicon holds does not belong here, since it would not be looked up.
  plain_words: >-
    analysis, diploma, aroma, regardless, unless, nevertheless, ahead, geography, photography, sympathy, empathy,
    trophy, umbrella, mechanism, organism, tourism, magazine, dismiss, import, impress, invent, apart, aside, around,
    abroad, along, away, unwind, indeed, instead, income, criticism, racism, terrorism, journalism, capitalism, socialism,
    feminism, activism, optimism, pessimism, realism, baptism, metabolism, biography, geometry, nostalgia, ethiopia,
    oklahoma, immense, unions, unlike, unfortunately, unfortunate, endless, countless, wireless, stainless, nonsense,
    nonetheless

measures:
  periods:
    second: sec
    minute: min
    hour: h, hr
    day: day, days, d
    week: week, weeks, wk, wks
    month: month, months, mo, mos, mth, mths
    year: year, years, yr, yrs
  conversions:
    {g: [mg, 1000], kg: [mg, 1000000], µg: [mg, 0.001], ng: [mg, 0.000001], l: [ml, 1000], dl: [ml, 100], cm: [mm, 10],
     m: [mm, 1000], km: [mm, 1000000], cc: [ml, 1], cm³: [ml, 1], units: [iu, 1], mega-iu: [iu, 1000000],
     mega-units: [iu, 1000000], mol: [mmol, 1000], µmol: [mmol, 0.001]}
  dose_units: mg, µg, iu, units, g, meq
  dose_forms:
    {tablet: "tablet, tablets, tab, tabs, pill, pills", capsule: "capsule, capsules, cap, caps", puff: "puff, puffs",
     drop: "drop, drops, gtt", sachet: "sachet, sachets", patch: "patch, patches", spray: "spray, sprays",
     vial: "vial, vials, ampoule, ampoules", suppository: "suppository, suppositories"}
  every: every, q
  hourly: hourly
  per: a, an, per, /, each, every
  age: old, yo
  one: a, an
  day_halves: {am: 0, pm: 12}
  code_letters: {gravida: g, para: p, c: c, t: t, l: l, s: s, v: v, n: n, pt: pt, pn: pn, g: g, r: r, p: p, b: b,
    m: m, cn: n, ypt: pt, ypn: pn}

instruction_patterns:
  - '\b(?:is|are) (?:not |only )?to [a-z]'
  - '\bto be [a-z]+(?:ed|en|t)\b'
