# Model-written.
wordfreq: sk
word_weight: 1.2
fillers: ehm, eh, ee, hm, mm, aha, no, tak, takže, akože, proste, vlastne, teda, vieš, viete, dobre, ďakujem
cues:
  - {kind: answer, values: {"yes": "áno, hej", "no": "nie"}}
  - {kind: negation, phrases: "nie, nikdy, nič, nikto, ani, žiadny, žiadna, žiadne, nikde, bez"}
  - {kind: small, phrases: "alebo nie"}
negation_leads: true
partners: už, vôbec, ešte
negative_forms:
  - 'ne(?<word>\w{2,})'
  - 'ne(?<stem>\w{3,}?)\w{1,2}'
numbers: >-
  nula, jeden, jedna, dva, dve, tri, štyri, päť, šesť, sedem, osem, deväť, desať, jedenásť, dvanásť, pätnásť, dvadsať,
  tridsať, štyridsať, päťdesiat, šesťdesiat, sedemdesiat, osemdesiat, deväťdesiat, sto, tisíc, milión, percent
stock: ďakujem za pozretie, ďakujem za sledovanie, amara org
