# Model-written.
wordfreq: fil
fillers: ah, eh, uh, um, hmm, ano, kuwan, parang, kasi, bale, po, ba, naman, di ba, diba, sige, okay, salamat
cues:
  - {kind: answer, values: {"yes": "oo, opo", "no": "hindi"}}
  - {kind: negation, phrases: "hindi, di, wala, walang, huwag, wag, ayaw, ayoko"}
  - {kind: small, phrases: "di ba, hindi ba, o hindi"}
negation_leads: true
partners: may, pa, na, ay
numbers: >-
  isa, dalawa, tatlo, apat, lima, anim, pito, walo, siyam, sampu, dalawampu, tatlumpu, daan, raan, libo, milyon,
  porsyento
stock: salamat sa panonood, amara org
