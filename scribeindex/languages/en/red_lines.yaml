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
negation_leads: true
partners: do, does, did, any, some, a, an, ever, yet, longer, both, nor
negative_words: >-
  know, knot, nun, naught, nought, don, didn, doesn, isn, aren, wasn, weren, haven, hasn, hadn, couldn, wouldn, shouldn
numbers: hundred, thousand, million, billion, percent, %, $, £, €, dollars, pounds, euros
stock: >-
  thanks for watching, thank you for watching, thank you so much for watching, please subscribe, like and subscribe,
  subscribe to my channel, subtitles by, captions by, transcribed by, transcription by, amara org,
  see you in the next video
