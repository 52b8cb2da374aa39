# Model-written.
like: id
wordfreq: ms
fillers: eh, em, hmm, ah, oh, lah, kan, macam, jadi, sebenarnya, maksudnya, okey, terima kasih
negations: tidak, tak, takde, bukan, belum, jangan, tanpa, tiada
numbers: >-
  kosong, sifar, satu, dua, tiga, empat, lima, enam, tujuh, lapan, sembilan, sepuluh, sebelas, belas, puluh, seratus,
  ratus, seribu, ribu, juta, peratus
