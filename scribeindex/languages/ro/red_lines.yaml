# Model-written.
wordfreq: ro
fillers: >-
  ă, ăă, ăăă, îî, îîî, mm, ah, eh, păi, deci, adică, gen, așa, bine, bun, na, știi, uite, mă rog, să zicem, practic,
  ok, mulțumesc
cues:
  - {kind: answer, values: {"yes": "da", "no": "nu"}}
  - {kind: negation, phrases: "nu, n, niciodată, nimic, nimeni, nici, niciun, nicio, fără, nicăieri, deloc"}
  - {kind: small, phrases: "sau nu, nu-i așa"}
negation_leads: true
partners: mai, prea
negative_forms:
  - '(?:ne|im|in)(?<word>\w{5,})'
numbers: >-
  zero, unu, doi, două, trei, patru, cinci, șase, șapte, opt, nouă, zece, unsprezece, doisprezece, cincisprezece,
  douăzeci, treizeci, patruzeci, cincizeci, șaizeci, șaptezeci, optzeci, nouăzeci, sută, sute, mie, mii, milion,
  milioane, la sută
stock: mulțumesc pentru vizionare, vă mulțumim pentru vizionare, subtitrare realizată, abonați-vă, amara org
