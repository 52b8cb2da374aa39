# The cues of the post-processor `rules`. The commands themselves are in commands.yaml.

# Commands that are ordinary words too, after one of `literal_after` or in front of one of their own words.
ambiguous:
  period: of, pain, pains, was, is, ended, started
  colon: cancer, carcinoma, polyp, polyps, resection, surgery, wall, was, is, and, appears, appeared, shows, showed
  comma: ""
  paragraph: of
  dash: of, diet, score
  slash: wound, wounds
  bullet: wound, wounds, fragment, fragments, was
  quote: from, for
  question mark: over
  new line: was, inserted, placed, sited, of
  next line: of, treatment, therapy
  next item: is, on
  new section: of
  scratch that: was, is, has, had
  strike that: was, is, has, had
  delete that: file, entry, record
  full stop: ""
  stop: ""
literal_after: >-
  the, a, an, this, that, his, her, their, my, your, our, its, each, any, no, of, per, to, will, not, last, first, same,
  menstrual, missed, heavy, postoperative, operative, postpartum, recovery, observation, notice, waiting, trial, time,
  short, long, brief, prolonged, day, week, month, year, hour, sigmoid, transverse, ascending, descending, proximal,
  distal, entire, remaining, irritable, redundant
# Commands that are something else between two numbers.
numeric: ""
# Commands that count only where the engine set them apart: "stop aspirin" is an order.
only_apart: stop

delete_sentence: >-
  scratch that, strike that, delete that, scrap that, delete last sentence, delete the last sentence,
  delete that sentence, scratch last sentence, strike the last sentence
delete_word: delete last word, delete the last word, delete that word, scratch last word

# A sure cue announces a correction. A weak one has other uses, and counts only between two like values.
sure_cues: >-
  sorry, I mean, I meant, I beg your pardon, pardon, excuse me, make that, or rather, no wait, no actually, no correction,
  my mistake, apologies, that should be
weak_cues: "no, correction, actually, rather, wait"
# One word of a list can replace another.
alternatives:
  - left, right, bilateral
  - morning, noon, afternoon, evening, night
  - yesterday, today, tonight, tomorrow
  - Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  - positive, negative
  - oral, orally, intravenous, intravenously, subcutaneous, subcutaneously, intramuscular, intramuscularly

# Words that begin differently in this way are different words, however close their spelling.
opposites: hyper, hypo, inter, intra, extra, endo, exo, ab, ad, anti, ante, pre, post, sub, supra, infra, micro, macro, un, in, a, dys, eu
endings: s, es, ed, d, ing, ly, a, ae, i, um, us, al, ic
