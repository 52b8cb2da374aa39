# Model-written.
wordfreq: sv
fillers: >-
  eh, ehm, öh, öhm, äh, hm, mm, ah, åh, alltså, asså, liksom, typ, ba, ju, väl, va, nämen, okej, ok, precis, du vet,
  vet du, jag menar, så att säga, eller hur, hej, tack, skratt, musik, applåder
cues:
  - {kind: answer, values: {"yes": "ja, jo, japp, javisst", "no": "nej, nä, nää"}}
  - {kind: negation, phrases: "inte, ej, icke, ingen, inget, inga, ingenting, aldrig, ingenstans, varken, utan"}
  - {kind: small, phrases: "eller inte, inte sant"}
partners: någon, något, några, en, ett, alls, längre, så
negative_words: knappast
negative_forms:
  - 'o(?<word>\w{4,})'
numbers: >-
  noll, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv, tretton, fjorton, femton, sexton, sjutton, arton,
  nitton, tjugo, trettio, fyrtio, femtio, sextio, sjuttio, åttio, nittio, hundra, tusen, miljon, miljoner, procent,
  komma
stock: >-
  tack för att du tittade, tack för att ni tittade, tack för att du har tittat, undertexter av, undertexter från,
  textning av, prenumerera på, amara org
