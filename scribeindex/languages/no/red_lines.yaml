# Model-written.
wordfreq: nb
fillers: >-
  eh, ehm, øh, hm, mm, ah, åh, altså, liksom, på en måte, sånn, jo, vel, da, okei, ok, vet du, ikke sant, hei, takk
cues:
  - {kind: answer, values: {"yes": "ja, jepp", "no": "nei"}}
  - {kind: negation, phrases: "ikke, ikkje, ingen, intet, ingenting, aldri, verken, hverken, uten, utan"}
  - {kind: small, phrases: "eller ikke, ikke sant"}
partners: noen, noe, en, et, lenger, så
negative_forms:
  - 'u(?<word>\w{4,})'
numbers: >-
  null, to, tre, fire, fem, seks, sju, syv, åtte, ni, ti, elleve, tolv, tretten, fjorten, femten, seksten, sytten,
  atten, nitten, tjue, tretti, førti, femti, seksti, sytti, åtti, nitti, hundre, tusen, million, millioner, prosent
stock: takk for at du så på, teksting av, tekstet av, undertekster av, amara org
