# Model-written.
wordfreq: pl
word_weight: 1.2
fillers: >-
  yy, yyy, ee, eee, mm, hmm, ach, aha, no, no więc, więc, znaczy, to znaczy, jakby, tak jakby, po prostu, właśnie,
  wiesz, prawda, w sumie, powiedzmy, dobra, okej, dziękuję
cues:
  - {kind: answer, values: {"yes": "tak", "no": "nie"}}
  - {kind: negation, phrases: "nie, nigdy, nic, nikt, ani, żaden, żadna, żadne, żadnych, nigdzie, bez"}
  - {kind: small, phrases: "czy nie, no nie"}
negation_leads: true
partners: już, wcale, jeszcze
negative_forms:
  - 'nie(?<word>\w{4,})'
numbers: >-
  zero, jeden, jedna, dwa, dwie, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć, dziesięć, jedenaście, dwanaście,
  piętnaście, dwadzieścia, trzydzieści, czterdzieści, pięćdziesiąt, sześćdziesiąt, siedemdziesiąt, osiemdziesiąt,
  dziewięćdziesiąt, sto, dwieście, trzysta, czterysta, pięćset, dziewięćset, tysiąc, tysiące, tysięcy, milion, procent
stock: dziękuję za obejrzenie, dzięki za oglądanie, dziękuję za oglądanie, napisy stworzone przez, amara org
