# Model-written.
like: id
wordfreq: ms
fillers: eh, em, hmm, ah, oh, lah, kan, macam, jadi, sebenarnya, maksudnya, okey, terima kasih
cues:
  - {kind: answer, values: {"yes": "ya, iya", "no": "tidak, nggak, enggak, bukan"}}
  - {kind: negation, phrases: "tidak, tak, takde, bukan, belum, jangan, tanpa, tiada"}
  - {kind: small, phrases: "atau tidak"}
numbers: >-
  kosong, sifar, satu, dua, tiga, empat, lima, enam, tujuh, lapan, sembilan, sepuluh, sebelas, belas, puluh, seratus,
  ratus, seribu, ribu, juta, peratus
