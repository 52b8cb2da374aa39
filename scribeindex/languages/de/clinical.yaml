# Model-written. languages/clinical_schema.py explains the keys.
morphology:
  dictionary: de
  frequencies: de
  inflection:
    - ['(?<=...)innen$', in]
    - ['(?<=..)nisse[ns]?$', nis]
    - ['(?<=...)tiden$', tis]
    - ['(?<=..e[nrl])s$|(?<=..ern)s$', '']
    # A stem may itself end like an inflection, as those of "trocken" and "sauber" do.
    - ['(?<=..[^aeiou])(?<!schw)(e[nr])(?:em|er|en|es|e)$', '\1']
    # Leber is no form of leben, nor Zucker of zucken, Schulter of schulen or Laser of lesen.
    - ['(?<=...)(?<!schw)(?:(?<!leb)(?<!zuck)(?<!schult)(?<!las)ern?|(?<!\bweh)en|em|es|e)$|(?<=schulter)n$|(?<=..[bdfghklmnprty])s$|(?<=..el)n$', '']
  derivation:
    # These would fall into the family of another thing: Stent and Stenose, massiv and mäßig. The mark shields their end.
    - ['^(stent|massiv|skleros|endometrios|psychos|vaginos|thrombos|parodontos|tetanus|kolonisation|transfusion|insult|suizidalität|naht|punktion|rezession|inhalt|abwärts|hochgradig|kompression|positiv|rigoros|passiv|diabetisch|leist|leistung|embolisation|embolisiert|gebrechlich|gebrechlichkeit|klont|bridion|antra|vesikar|skalpell|kolonisiert|drus|kardia|sklera|trigemini|massier|massiert|süchtig|blast|adapal|viskös|krätz|lochi|renni|spazier|doppelt|partus|parietal|barrier|pünktlich|furch|zentralisation|mässig|fruchtbar|kontraktion)$', '\1_']
    - ['(?<![aeä])ü', u]
    - ['ä', a]
    - ['ö', o]
    - ['^(ab|an|auf|aus|bei|dar|durch|fest|her|hin|uber|unter|ein|fort|frei|hoch|los|mit|nach|um|vor|weg|weiter|wieder|zu|zuruck|zusammen)(?:ge|zu)(?=...)', '\1']
    - ['^ge(?!sicht|wicht|richt|biet|schlecht|stalt)(?=...+t$)', '']
    - ['(?<=..e[rl])nd$|(?<=..[ae]u)t$', '']
    - ['(?<=...[^aeiou]|.ier)(?:et|t)$', '']
    - ['(?<=....)(?:igkeit|lichkeit|barkeit|keit|heit|ung|(?<![wp])end|bar)$|(?<=...)ung$', '']
    - ['(?<=....)(?:lich|isch|(?<!e)ig|gradig)$', '']
    - ['(?<=...)(?:isiert|isier|iert|ier|isation|ation|ator|ativ|ion|itat|iv|ie)$', '']
    - ['(?<=..[^aeiou])(?:et|t)$', '']
    - ['(?<=....)(?:(?<!h)al|ar|(?<![wh])(?<!st)ell|os|um|us|ae|[aie])$', '']
    - ['(?<=...[^aeiou])(?<!schw)(?<!zuck)(?<!schult)er$|_$', '']
    - ['(?<=..[^aeiou])e(?=[lr]$)', '']
  verb_prefixes: >-
    ab, an, auf, aus, be, bei, dar, durch, ein, ent, er, fest, fort, her, heraus, hin, hoch, mit, nach, über, um, unter, ver,
    vor, weg, weiter, wieder, wider, zer, zu, zurück, zusammen
  particles: ab, an, auf, aus, bei, durch, ein, fest, fort, frei, heraus, hin, hoch, mit, nach, raus, um, vor, weg, zu, zurück, zusammen
  participle_prefix: ge
  compound_joints: ["", s, n, en, es, e, o, er]

formation:
  endings:
    drug: >-
      pril, sartan, olol, dipin, statin, prazol, zillin, myzin, mizin, floxazin, zyklin, azol, vir, mab, nib, parin, xaban,
      gatran, gliptin, gliflozin, glutid, semid, thiazid, azepam, zolam, oxetin, triptan, setron, kain, profen, fenak,
      koxib, olon, ason, dronat, platin, taxel, rubizin, tidin, apin, peridon, terol, penem, lukast, grel, azin, amid
    diagnosis: >-
      itis, ose, osis, ämie, pathie, om, iasis, plasie, trophie, penie, zele, malazie, lyse, ektasie, philie, phobie, ismus
    finding: >-
      algie, urie, rrhö, rrhagie, plegie, parese, pnö, megalie, ästhesie, kardie, tonie, phagie, phasie, kinesie, dipsie,
      opie, dynie
    procedure: ektomie, tomie, stomie, skopie, grafie, plastik, pexie, dese, metrie, zentese, gramm, tripsie, pherese
    organism: kokken, kokkus, bakter, bakterien, virus, viren, monas
  negating_prefixes: un, nicht, in, im, ir, des, a, an, non
  negating_suffixes: frei, los, freiheit, losigkeit, abstinent, abstinenz, karenz, verzicht, verbot
  opposite_prefixes: >-
    hypo hyper, tachy brady, prä post, intra extra, supra infra, mikro makro, in ex, in de, im ex, ab ad, ober unter,
    über unter, innen aussen, vorder hinter, poly oligo, ante retro, normo hyper, normo hypo, eu hyper, eu hypo, sub supra,
    sub epi, endo exo, uni bi, mono poly, ipsi kontra, teil voll, an ab, zu ab, ein aus, auf ab, be ent, vor nach, früh spät,
    hoch niedrig, gering hoch, gut bös, mittel hoch, gering mittel, leicht schwer, kurz lang, minder mehr, minder über,
    klein gross, erst zweit, haupt neben, eigen fremd, selbst fremd, beuge streck, ruhe belastungs, trocken feucht
  opposite_suffixes: >-
    zytose penie, philie penie, zunahme abnahme, zunahme verlust, anstieg abfall, haltig frei,
    fähig unfähig, reich arm, erhöhung senkung, erhöhung reduktion, steigerung reduktion, steigerung minderung,
    anstieg rückgang, besserung verschlechterung, erweiterung verengung, positiv negativ, sensibel resistent,
    anlage entfernung, nah fern, stenose insuffizienz, vergrößerung verkleinerung, verlängerung verkürzung
  plain_words: >-
    atom, programm, diplom, hose, rose, dose, strom, magazin, mechanismus, organismus, unter, unser, anfang, immer, unterwegs,
    unfall

measures:
  periods:
    second: sek
    minute: min, minütig*
    hour: h, stündig*
    day: tag, tage, tagen, tages, tägig*, d
    week: woche, wochen, wöchig*, wo
    month: monat, monate, monaten, monats, monatig*, mon
    year: jahr, jahre, jahren, jahres, j
  conversions:
    {g: [mg, 1000], kg: [mg, 1000000], µg: [mg, 0.001], ng: [mg, 0.000001], l: [ml, 1000], dl: [ml, 100], cm: [mm, 10],
     m: [mm, 1000], km: [mm, 1000000], cm³: [ml, 1], einheiten: [ie, 1], mega-ie: [ie, 1000000], mol: [mmol, 1000],
     µmol: [mmol, 0.001]}
  dose_units: mg, µg, ie, einheiten, g, mega-ie
  dose_forms:
    {tablet: "tablette, tabletten, tbl, dragee, dragees", capsule: "kapsel, kapseln, kps", puff: "hub, hübe, hüben, sprühstoß, sprühstöße",
     drop: "tropfen, trpf, gtt", sachet: "beutel, btl", patch: pflaster, vial: "ampulle, ampullen, amp",
     suppository: "zäpfchen, supp"}
  every: alle, jeden, jede, jedes, jedem
  hourly: stündlich*
  per: pro, /, am, im, je, die, in der, jeden, jede
  age: alt*, jährig*
  one: ein, eine, einen, einem, einer, eines
  code_letters: {c: c, t: t, th: t, l: l, s: s, sek: s, v: v, n: n, pt: pt, pn: pn, g: g, r: r, p: p, b: b,
    m: m, cm: m, pm: m, cn: n, ypt: pt, ypn: pn, hwk: c, bwk: t, lwk: l, swk: s, halswirbelkörper: c,
    brustwirbelkörper: t, lendenwirbelkörper: l}

instruction_patterns:
  # "Wunde trocken halten", "ist einzunehmen"
  - '^(?!.*\b(?:hat|habe|haben|hatte|hatten|ist|sei|sind|war|waren|wurde|wurden|konnte|kann|lässt|ließ|beim|zum)\b).*\b(?!ge)[a-zäöüß]{3,}(?:en|ern|eln)$'
  - '\b(?:ist|sind)\b.*\b(?:zu |[a-zäöü]+zu)[a-zäöüß]+n$'
