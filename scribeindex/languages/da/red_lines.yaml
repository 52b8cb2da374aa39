# Model-written.
wordfreq: da
fillers: >-
  øh, øhm, æh, hm, mm, ah, åh, altså, ligesom, sådan, jo, nå, jamen, okay, ok, du ved, ikke også, ikke sandt, ik, hej,
  tak
cues:
  - {kind: answer, values: {"yes": "ja, jep", "no": "nej, næ, næh"}}
  - {kind: negation, phrases: "ikke, ej, ingen, intet, ingenting, aldrig, hverken, uden"}
  - {kind: small, phrases: "eller ikke, ikke også, ikke sandt"}
partners: nogen, noget, nogle, en, et, slet, længere
negative_forms:
  - 'u(?<word>\w{4,})'
numbers: >-
  nul, to, tre, fire, fem, seks, syv, otte, ni, ti, elleve, tolv, tretten, fjorten, femten, seksten, sytten, atten,
  nitten, tyve, tredive, fyrre, halvtreds, tres, halvfjerds, firs, halvfems, hundrede, tusind, million, millioner,
  procent
stock: tak fordi du så med, danske tekster af, tekstet af, amara org
