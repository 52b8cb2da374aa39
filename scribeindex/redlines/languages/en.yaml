# Model-written. Lists are written "one, two words, three"; letter case and the profile's spellings do not matter.
# Keys that English does not need:
#   word_weight: how many English words one word says, such as 1.35 for Turkish
#   by_letter: the script has no spaces; space_ends_sentence: it has no full stop either
#   common: the commonest words, for a language that wordfreq lacks or splits in another way
#   dialect: words of the spoken language that the written one does not use
#   like: the code of a language whose file this one overlays
name: English
# wordfreq's code for the language. Its commonest words carry grammar, and count as no content.
wordfreq: en
# The only languages whose sentences can sound like this one's, or consist of its words. Without the key, any may.
kindred: ""
fillers: >-
  oh, ooh, ohh, aw, huh, hum, mhm, mmhmm, mm, ha, haha, hah, wow, oops, ok, okay, o k, right, all right, well, so, like,
  you know, y'know, i mean, i guess, i think, i suppose, you see, kind of, sort of, basically, actually, literally,
  obviously, really, just, anyway, sure, fine, great, good, cool, exactly, absolutely, of course, sorry, i see,
  thank you, thanks, bye, hello, hi, hey, oh my god, oh my gosh, gosh, and stuff, or whatever, or something,
  laughs, laughter, laughing, music, applause, inaudible, unintelligible, crosstalk, silence, coughs, sighs, speaker,
  hang on, let me see, let me think, dear colleague, yours sincerely, yours faithfully, kind regards
"yes": yes, yeah, yep, yup, yea
"no": no, nope, nah, not really, not at all
negations: not, no, never, nothing, nobody, none, neither, nor, nowhere, without, ain't
# Phrases with a word of negation that deny nothing, or in which it answers.
no_negations: >-
  or not, no i, no it, no that, no you, no we, no he, no she, no they, no the, no but, no and, no so, no just,
  no okay, no ok, no yeah, no yes, no well, no my, no there, no this, no fine, no all right,
  no do, no have, no any, no a, is not it, is not that right, no worries, no matter,
  no problem, why do not, no apart, no because, no if, no right, no only, no sorry, no thank, no actually, no like,
  no what, no how, no is, no are, no at, no in
# Whether a word of negation always stands ahead of what it negates, so that one before a pause only answers.
negation_leads: true
# `second_halves` has words that negate only after another, each with a pattern for that one. See fr.yaml.
# Words that come and go with a negation.
partners: do, does, did, any, some, a, an, ever, yet, longer
# Words that may stand for a negation, by their meaning or their sound. They are never a flip.
negative_words: >-
  denies, denied, deny, negative, absent, absence, free, nil, non, afebrile, asymptomatic, unremarkable, normal, clear,
  excluded, hardly, barely, know, knot, nun, naught, nought, don, didn, doesn, isn, aren, wasn, weren, haven, hasn, hadn,
  couldn, wouldn, shouldn
# Patterns for one whole word as the profile spells it. It is negated if the other text has `word` there, or a word that
# starts with `stem` or closes with `ending` and a vowel. A pattern with no such group is a negation by itself.
negative_forms:
  - (?:un|non)(?<word>\w{4,})
  - (?:in|im|ir|il|ab)(?<word>\w{2,}(?:ble|nt|al|ect|ate|ive|ar|te))
  - dis(?<word>agree\w*|like\w*|honest|satisfied|approve\w*|continue\w*)
# The profile reads numbers in English and German, so these are only the words around them.
numbers: hundred, thousand, million, billion, percent, %, $, £, €, dollars, pounds, euros
# What engines have learnt from subtitles to write into silence.
stock: >-
  thanks for watching, thank you for watching, thank you so much for watching, please subscribe, like and subscribe,
  subscribe to my channel, subtitles by, captions by, transcribed by, transcription by, amara org,
  see you in the next video
