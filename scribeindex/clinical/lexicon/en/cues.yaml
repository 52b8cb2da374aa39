# The words around a concept. Lists are written "one, two words, three".
# A cue wins over a term of the lexicon with the same words, and a longer phrase wins over both.

adjective_endings: ""
# Endings that a term may take, each with what it replaces.
inflections: [[s, ""], [es, ""], [ies, y], [ses, sis], [ae, a], [i, us]]
# Further endings that do not make another word of an everyday word.
verb_endings: [[ing, ""], [ed, ""], [ing, e], [ed, e], [ied, y], [ly, ""]]
compound_joints: []
# Whether the profile spells words as no dictionary does, so that the list of common words must be respelt too.
respell_common_words: false

cues:
  negation:
    # Looks ahead only, and passes over unknown adjectives.
    ahead: >-
      without, neither, nor, free of, absence of, lack of, clear of, w o, w/o, argue against,
      argues against, speaks against
    # Denies the next word alone.
    prefix: non
    # Looks ahead like that, and back if nothing follows.
    determiner: no, nil, none, nothing
    # Looks ahead to the next word with content, and back if there is none.
    verb: not, never, unable to, no longer, fails to, failed to
    # Reaches through a list on either side.
    listing: denies, denied, deny, denying, negative for, neg for, ve for, not consistent with
    excluded: ruled out, excluded, exclude, rules out, rule out, r o, r/o
    behind: absent, free
    # Denies only a drug right after it, where another stands in the sentence.
    replacing: instead of, in place of
    # Denies only a drug, a food or a procedure.
    avoiding: >-
      avoid, avoids, avoiding, avoided, avoidance, contraindicated, advise against, advised against,
      recommend against
  answer:
    negated: nope, nah, uh-uh
    affirmed: yes, yeah, yep, yup, mhm, uh-huh, yea
  uncertain:
    ahead: >-
      possible, probable, suspect, suspicion of, suspicious for, concern for, concerning for, worrisome for, query,
      question of, suggestive of, suggesting, doubt, presumed, presumptive, differential, evaluate for, might, may, could
    # What follows may or may not come to pass.
    condition: if, unless, in case of, risk of, risks of, watch for, monitor for
    either: possibly, probably, likely, suspected, questionable, perhaps, maybe, unlikely, possibility, presumably
  certain: {"": "confirmed, positive for, proven, definite, endorses, admits"}
  # Ends the reach of a cue.
  end:
    "": >-
      but, however, although, though, except, apart from, aside from, other than, besides, because, due to, secondary to,
      despite, which, who, whereas, while, when, until, so, therefore, just, only, instead, otherwise, okay
  # Ends it once it has met a concept.
  turn:
    "": >-
      with, on, after, during, from, is, are, was, were, has, have, had, does, did, reports, reported, complains, takes,
      taking, shows, showed, he, she, it, they, we, you, there, continues to, remains
  # Starts a question in text that has no question marks.
  asks:
    "": >-
      do you, did you, have you, are you, were you, does it, does that, is it, is there, are there, has it, can you,
      how about, what about, any other, and any
  and: {"": "and, as well as"}
  or: {"": "or"}
  side:
    left: left, left sided, left hand side, lt
    right: right, right sided, right hand side, rt
    both: bilateral, bilaterally, both, both sides
  person:
    mother: mother, mothers, mom, moms, mums
    father: father, fathers, dad, dads
    sister: sister, sisters
    brother: brother, brothers
    son: son, sons
    daughter: daughter, daughters
    grandmother: grandmother, grandma, granny, nan
    grandfather: grandfather, grandpa, granddad, grandad
    aunt: aunt, auntie
    uncle: uncle
    cousin: cousin
    niece: niece
    nephew: nephew
    parents: parents
    siblings: sibling, siblings
    children: kids, children
    wife: wife, wifes, girlfriend
    husband: husband, husbands, boyfriend
    partner: partner
    family: maternal, paternal, family, family history, family history of, fh, fhx, relatives
  patient: {"": "patient, patients, pt, i, herself, himself, myself"}
  time:
    past: >-
      history of, hx of, h o, h/o, status post, s p, s/p,
      previous, previously, prior, in the past, past medical history, pmh, pmhx,
      medical history, past history, past surgical history, surgical history, former, formerly, ex, used to, as a child,
      childhood
    known: known, longstanding, long standing
    now: now, currently, current, at the moment, at present, right now, presently
    today: today
    this morning: this morning
    this afternoon: this afternoon
    tonight: this evening, tonight
    midnight: midnight
    overnight: overnight
    yesterday: yesterday
    yesterday morning: yesterday morning
    last night: last night, yesterday evening
    tomorrow morning: tomorrow morning
    tomorrow: tomorrow
    planned: planned, scheduled
    before surgery: preoperative, preoperatively, pre op, preop
    after surgery: postoperative, postoperatively, post op, postop
    during surgery: intraoperative, intraoperatively
    monday: monday
    tuesday: tuesday
    wednesday: wednesday
    thursday: thursday
    friday: friday
    saturday: saturday
    sunday: sunday
  frequency:
    morning: in the morning, in the mornings, every morning, each morning, mane, qam, with breakfast
    noon: at noon, at lunchtime, at midday, with lunch
    afternoon: in the afternoon
    evening: in the evening, in the evenings, every evening, each evening, qpm, with dinner
    night: at night, nightly, every night, each night, at bedtime, before bed, nocte, qhs, q h s
    morning+evening: morning and evening, in the morning and evening
    morning+night: morning and night
    as needed: as needed, as required, when needed, when required, if needed, if required, when necessary, prn
    per day: daily, per day, / day, / d, every day, each day, qd, q d, od
    per week: weekly, per week, / week, every week, each week
    per month: monthly, per month, / month, every month
    per year: yearly, annually, per year, / year, every year
    per hour: hourly, every h
    2/day: bid, bd
    3/day: tid, tds
    4/day: qid, qds
    0.5/day: every other day, alternate days, qod
    single: stat
    before meals: before meals, before food, before eating
    after meals: after meals, after food, after eating
    with meals: with meals, with food
  route:
    oral: oral, orally, po, by mouth
    intravenous: intravenous, intravenously, iv
    subcutaneous: subcutaneous, subcutaneously, subcut, sc, s c, sq, subq, sub q, under the skin
    intramuscular: intramuscular, intramuscularly, im, i m
    inhaled: inhaled, by inhalation
    nebulized: nebulized, by nebulizer, via nebulizer
    sublingual: sublingual, sublingually, sl, under the tongue
    rectal: rectally, per rectum
    topical: topical, topically
    transdermal: transdermal, transdermally
    intrathecal: intrathecal, intrathecally
    nasal: intranasal, intranasally, nasally
    vaginal: vaginally
  action:
    start: start, started, starting, starts, begin, began, begun, commence, commenced, initiate, initiated
    stop: stop, stopped, stopping, stops, discontinue, discontinued, discontinuing, cease, ceased, quit, gave up, given up,
      weaned off, taken off, came off
    pause: hold, held, withhold, withheld, paused, pause, on hold
    refuse: refused, refuses, declined, declines, missed, forgot
    continue: continue, continued, continues, continuing, carry on, resume, resumed, restart, restarted
    increase: increase, increased, increases, increasing, elevated, raised, rising, risen, uptitrated, doubled, double the
    decrease: >-
      decrease, decreased, decreases, decreasing, reduce, reduced, reducing, lowered, diminished, dropped, halved,
      halve
  quality:
    mild: mild, mildly, slight, slightly, minimal, minimally, trace
    moderate: moderate, moderately
    severe: severe, severely, marked, markedly
    high: high
    low: low
    better: better, improved, improving, improvement
    worse: worse, worsened, worsening, deteriorated, deteriorating
    resolved: resolved, settled, gone away
    changed: change, changed
    positive: positive
    negative: negative
    rare: rarely, seldom, hardly ever, barely
    at rest: at rest
    on exertion: on exertion, with exertion, exertional
    room air: room air, on ra
    extended release: >-
      extended release, modified release, slow release, sustained release, controlled release, prolonged release, xl, xr, sr
    immediate release: immediate release
    acute: acute
    chronic: chronic
    upper: upper
    lower: lower
    tolerated: tolerated, tolerate, tolerates, tolerating
  allergy:
    "": >-
      allergy, allergies, allergic, intolerance, intolerances, intolerant, allergic reaction, drug allergy,
      drug allergies, medication allergy, medication allergies
  no_allergy: {"": "nkda, nka"}
  # Phrases that only look like cues or terms.
  nothing:
    "": >-
      not only, no problem, no problems, no worries, do not worry, not to worry, not know, not sure, no idea, or not,
      no doubt, why not, why do not, never mind, no matter, all right, right away, feel free, if possible,
      as soon as possible, may i, could you, is not it, 
      this stage, that stage, prior to, of course, hold on, bear with, no further questions, not mind, i mean, you know,
      history of present illness, review of systems, chief complaint, presenting complaint

# In talk these are a side only beside a part of the body, or after one of the words in `before_side`.
doubtful_sides: left, right, both
before_side: the, my, your, his, her, on
after_side: side, one, hand, or, and
# A number after these names a place, and measures nothing.
numbered: bed, room, bay, ward, number
# After these, "left" is a verb.
before_verb: was, were, been, be, has, have, had, he, she, they, i, we
# With one of these, the drug after one of those takes another's place.
switches: switch, switched, switching, change, changed, convert, converted, transition, transitioned
switch_to: to
# A letter after these is a class: "type B", "stage IIIa".
graded_by_letter: type, stage, grade, group, class, child pugh, stanford, weber, gold, forrest
# One of these in front of one of those is a time, as "preoperative" is.
around_surgery:
  {before: before surgery, prior: before surgery, after: after surgery, following: after surgery,
   during: during surgery}
surgery: surgery, operation
# A test with this result is denied.
negative_result: negative
# In talk these are no cues.
only_in_reports: im, od, sc, sl, po, stat, bid, hold, held, lt, rt, pt, ex, trace, marked, dropped
# On its own this is an answer.
determiner_or_answer: "no"
after_determiner: evidence, sign, signs, other, significant, obvious, apparent, associated, further, history, symptoms
# "I do not hear any murmur" denies the murmur, not the hearing.
any: any, a, an
# After "not", these make the concept in front of it negated, not uncertain.
only_uncertain_ahead: ""
# These ask for something to be excluded, and do not yet exclude it, unless one of those stands before.
open_exclusions: rule, exclude, r
closing_exclusions: can, able
# After these, the patient is only named as someone's relative.
possessives: of
# A relative in front of these reports, and after those only keeps company.
reporting: reports, reported, states, stated, says, said, notes, noticed, informed, updated, called, aware, present, brought
company: with, per, by, to, told, tell, call
# After these, a rare word is a name.
titles: doctor, mister, mrs, ms, miss, professor, name, names, nurse
# A full stop after these ends no sentence. The same holds for single letters.
abbreviations: doctor, mister, mrs, ms, vs, approx, st, pt
question_words: who, what, where, when, how, why, which, whereabouts
addressing: you, your, yourself

measures:
  periods:
    {day: day, days: day, week: week, weeks: week, wk: week, wks: week, month: month, months: month, year: year,
     years: year, yr: year, yrs: year, h: hour, min: minute, sec: second}
  vague: {few: few, couple: few, several: several, last: last, next: next}
  relations: {since: since, for: for, x: for, over: for, in: in, after: after, until: until, within: in}
  ago: ago
  # Each with the hours that it adds.
  day_halves: {am: 0, pm: 12}
  # Words that may stand between a relation and its time.
  about: about, around, approximately, roughly, the, last, past, next, a, of, like, maybe, another, almost, nearly
  every: every, q
  hourly: hourly
  # In front of a number, these name a level of the spine, a tumour's stage or a lead of the ECG.
  levels: {c: c, t: t, l: l, s: s, v: v}
  level_joints: /, to
  # A level may also follow the name of its part of the body.
  level_names: segment, segments
  age: old
  comparisons: {over: ">", above: ">", under: "<", below: "<"}
  # Each unit with another of the same kind and how many of that it is.
  conversions:
    {g: [mg, 1000], kg: [mg, 1000000], µg: [mg, 0.001], ng: [mg, 0.000001], l: [ml, 1000], dl: [ml, 100], cm: [mm, 10],
     m: [mm, 1000], cc: [ml, 1], cm³: [ml, 1], units: [iu, 1], mega-iu: [iu, 1000000], mega-units: [iu, 1000000],
     mol: [mmol, 1000], µmol: [mmol, 0.001]}
  never_doses: mm, cm, m, mmhg, °, °f, kg, lb, bpm
  # An unknown word in front of one of these is a drug.
  dose_units: mg, µg, iu, units, g, meq

formation:
  # Abbreviations that hold a side.
  sided:
    {ruq: [right, upper quadrant], luq: [left, upper quadrant], rlq: [right, lower quadrant], llq: [left, lower quadrant],
     rul: [right, upper lobe], lul: [left, upper lobe], rll: [right, lower lobe], lll: [left, lower lobe],
     rle: [right, lower extremity], lle: [left, lower extremity], ble: [both, lower extremity],
     rue: [right, upper extremity], lue: [left, upper extremity], bue: [both, upper extremity]}
  # Endings and beginnings that make a clinical term of a word that no list holds.
  endings:
    drug: >-
      pril, sartan, olol, dipine, statin, prazole, cillin, mycin, micin, floxacin, cycline, azole, vir, mab, nib, parin,
      xaban, gatran, gliptin, gliflozin, glutide, semide, thiazide, azepam, zolam, oxetine, triptan, setron, caine, profen,
      fenac, coxib, olone, asone, dronate, platin, taxel, rubicin, tidine, apine, peridone, terol, penem, lukast, grel
    diagnosis: itis, osis, emia, pathy, oma, iasis, plasia, trophy, penia, cele, malacia, lysis, ectasia, philia, phobia
    finding: algia, uria, rrhea, rrhage, plegia, paresis, pnea, megaly, esthesia, cardia, tonia, phagia, phasia, kinesis, kinesia
    procedure: ectomy, otomy, ostomy, scopy, graphy, plasty, pexy, desis, metry, centesis, ogram, tripsy
  beginnings:
    term: hypo, hyper, tachy, brady
  # These turn a finding into its absence.
  absent_endings: less
  absent_beginnings: a, an, non
  sides: {}
  # Everyday words that look like a term with an ending, or like a term's absence.
  not_terms: >-
    diagnosis, prognosis, analysis, program, diploma, aroma, harmless, regardless, hopeless, restless, headless, ahead,
    aback, heads, anemic, anatomy, geography, photography, sympathy, empathy, trophy, ms, mi, hi

# Pairs of words, and pairs of beginnings or endings of the same word, that mean the opposite.
opposites:
  words: >-
    start stop, continue stop, start pause, continue pause, increase decrease, high low, high decrease, low increase,
    better worse, upper lower, positive negative, benign malignant, normal increase, normal decrease, normal high,
    normal low, proximal distal, medial lateral, ventral dorsal, anterior posterior, superior inferior,
    flexion extension, acidosis alkalosis, patent occluded, dilated constricted, gain loss, constipation diarrhea,
    present absent, internal external, inpatient outpatient
  beginnings: >-
    hypo hyper, tachy brady, pre post, intra extra, supra infra, micro macro, in ex, in de, in e, ab ad, over under,
    poly olig, ante retro, normo hyper, normo hypo, eu hyper, eu hypo, sub supra
  negating_beginnings: un, in, ir, im, a, an, ab, dys, dis, non
  endings: cytosis penia, cytosis cytopenia, philia penia
  # Everyday words, which reverse a fact beside them where one stands for the other.
  beside_a_fact:
    - before, beforehand, pre | after, afterwards, post, following
    - above | below, beneath
    - inside, inner, within | outside, outer
    - "on | off"
    - up | down
    - most, maximum, max | least, minimum
    - early, earlier, earliest | late, later, latest
    - more, many, much | less, fewer, few, little
    - large, larger, big, bigger, grown | small, smaller, shrunk
    - long, longer | short, shorter
    - fast, faster, rapid, rapidly, quickly | slow, slower, slowly
    - often, frequent, frequently, always | rare, rarely, seldom
    - new, fresh | old
    - complete, completely, full, fully, total | partial, partially, partly
    - primary | secondary
    - active | passive
    - warm, hot | cold, cool
    - strong, stronger | weak, weaker
    - open, opened | closed
    - insert, inserted, insertion, placed, placement, implanted, applied | remove, removed, removal, explanted
    - relieved, relieves, eased, eases, alleviated | aggravated, aggravates, exacerbated, provoked
    - admit, admitted, admission | discharge, discharged
    - performed, done, underwent | recommended, advised
    - given, administered | due
    - input, intake | output
    - good, well | poor, poorly, bad, badly
    - gain, gained | lose, lost
    - passed | failed
    - male, man | female, woman
    - allowed, permitted | forbidden, prohibited
  # "to 20 mg" is a dose, and "by 20 mg" a step.
  before_a_number: [to | by, to | from, by | from]

# Words that state nothing by themselves. An AI-edited output may add or drop them.
light_words: >-
  the, a, an, this, that, these, those, some, any, anything, something, everything, anyone, someone, anywhere, somewhere,
  other, others, another, else, such, same, own, all, each, every, either, more, most, much, many, lot, lots, couple, few, bit,
  little, me, my, him, his, her, hers, its, us, our, your, yours, yourself, them, their, what, where, how, why, whether,
  whatever, whereabouts, here, then, than, as, at, by, for, in, into, of, off, to, up, down, out, over, under, about, around,
  through, before, since, between, along, back, away, again, also, too, very, really, quite, pretty, fairly, rather,
  still, yet, even, ever, already, always, often, sometimes, usually, normally, generally, mainly, mostly, actually,
  basically, literally, obviously, definitely, certainly, exactly, absolutely, especially, particularly, honestly,
  recently, approximately, roughly, anyway, like, kind, sort, thing, things, stuff, way, well, okay, oh, ooh, hey, hi,
  hello, bye, goodbye, thanks, thank, please, sorry, welcome, sure, fine, good, great, perfect, cool, lovely, brilliant,
  excellent, nice, wonderful, awesome, morning, afternoon, evening, sir, madam, doctor, mister, mrs, dear, sincerely,
  regards, am, be, been, being, do, doing, done, having, can, will, would, shall, should, must, let, get, gets, got,
  gotten, getting, go, goes, going, gone, went, come, comes, coming, came, make, makes, made, making, take, took, taken,
  give, gives, gave, given, giving, put, use, uses, used, using, try, tried, trying, need, needs, want, wanted, say, says,
  said, saying, tell, told, ask, talk, speak, mention, mentioned, know, knew, think, thought, thinking, guess, suppose,
  mean, means, believe, remember, understand, aware, see, seen, saw, seeing, look, looks, looked, looking, seem, seems,
  seemed, sound, sounds, feel, feels, felt, feeling, find, found, notice, noticed, note, notes, noted, happen, happened,
  happening, help, helpful, useful, appear, appears, appeared, show, shown, showing, reveal, reveals, revealed,
  demonstrate, demonstrates, demonstrated, identified, detected, observed, visualized, appreciated, evident, present,
  presents, presented, presenting, report, reporting, states, stated, describes, described, complain, complained,
  complaining, become, became, needed, necessary, required, indicated, complaints, experience, experiences, experienced, experiencing, suffer, suffers, suffered, suffering,
  receive, receives, received, receiving, administered, prescribed, prescribe, underwent, performed, diagnosed, measures,
  measured, measuring, remain, remained, recommend, recommended, advised, evidence, sign, signs, significant, obvious,
  apparent, associated, further, additional, additionally, level, levels, value, dose, side, area, region, time, times,
  moment, point, tablet, tablets, capsule, capsules, type, grade, stage, per, x, /, 1, 1x, 1., 2., s, ago, old, care, etc, righty, ho, enough, fair, glad, full, whole, part, case, fact,
  mind, idea, question, questions, day, days, able, wait, guys
# The headings that mean the same when they are denied.
medication: medication, medications, meds, medicines, medicine
# Headings, which an AI-edited output may add.
headings: >-
  history, assessment, plan, impression, diagnosis, diagnoses, medication, medications, meds, medicine, medicines,
  examination, exam,
  physical, findings, results, labs, laboratory, vitals, vital signs, subjective, objective, summary, symptoms, social,
  treatment, recommendations, instructions, problem, problems, hpi, ros, investigations, management
