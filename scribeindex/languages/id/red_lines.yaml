# Model-written.
wordfreq: id
word_weight: 1.1
fillers: >-
  eh, em, emm, ee, hmm, ah, oh, anu, nah, gitu, begitu, kan, sih, deh, dong, lho, loh, kayak, apa namanya, jadi,
  maksudnya, sebenarnya, oke, terima kasih, musik
cues:
  - {kind: answer, values: {"yes": "ya, iya", "no": "tidak, nggak, enggak, bukan"}}
  - {kind: negation, phrases: "tidak, tak, nggak, enggak, gak, ngga, ga, ndak, bukan, belum, jangan, tanpa, tiada"}
  - {kind: small, phrases: "atau tidak"}
negation_leads: true
partners: sudah, pernah, lagi, adalah
numbers: >-
  nol, satu, dua, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh, sebelas, belas, puluh, seratus, ratus,
  seribu, ribu, juta, miliar, persen, koma
stock: >-
  terima kasih telah menonton, terima kasih sudah menonton, terima kasih kerana menonton, jangan lupa subscribe,
  amara org
