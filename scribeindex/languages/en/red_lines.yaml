# Model-written.
wordfreq: en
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
no_negations: >-
  or not, no i, no it, no that, no you, no we, no he, no she, no they, no the, no but, no and, no so, no just,
  no okay, no ok, no yeah, no yes, no well, no my, no there, no this, no fine, no all right,
  no do, no have, no any, no a, is not it, is not that right, no worries, no matter,
  no problem, why do not, no apart, no because, no if, no right, no only, no sorry, no thank, no actually, no like,
  no what, no how, no is, no are, no at, no in
negation_leads: true
partners: do, does, did, any, some, a, an, ever, yet, longer
negative_words: >-
  denies, denied, deny, negative, absent, absence, free, nil, non, afebrile, asymptomatic, unremarkable, normal, clear,
  excluded, hardly, barely, know, knot, nun, naught, nought, don, didn, doesn, isn, aren, wasn, weren, haven, hasn, hadn,
  couldn, wouldn, shouldn
negative_forms:
  - (?:un|non)(?<word>\w{4,})
  - (?:in|im|ir|il|ab)(?<word>\w{2,}(?:ble|nt|al|ect|ate|ive|ar|te))
  - dis(?<word>agree\w*|like\w*|honest|satisfied|approve\w*|continue\w*)
numbers: hundred, thousand, million, billion, percent, %, $, £, €, dollars, pounds, euros
stock: >-
  thanks for watching, thank you for watching, thank you so much for watching, please subscribe, like and subscribe,
  subscribe to my channel, subtitles by, captions by, transcribed by, transcription by, amara org,
  see you in the next video
