# Model-written.
wordfreq: tr
word_weight: 1.4
fillers: >-
  ee, eee, ıı, ııı, hı, hıhı, hmm, mm, ah, aa, ya, şey, yani, işte, hani, böyle, falan, filan, aslında, mesela, tamam,
  peki, tabii, değil mi, biliyorsun, efendim, teşekkürler, müzik
cues:
  - {kind: answer, values: {"yes": "evet, aynen", "no": "hayır"}}
  - {kind: negation, phrases: "değil, yok, asla, hiçbir, hiçbiri"}
  - {kind: small, phrases: "değil mi, yok ya"}
partners: hiç, pek, artık, henüz
negative_forms:
  - 'değil\w+'
  - 'yok(?:t[uü]\w*|muş\w*|[uü]m|[uü]z|sun\w*)'
  - '(?<stem>\w{2,}?)[aetd]?(?:y?[ae])?m(?:[ıiuü]yo|[ae](?:d[ıi]|z|y[ae][cnly]|m[ıi]ş|s[ae]|s[ıi]n$|y[ıi][zn]$|d[ae]n|m[ae]|m$))\w*'
  - '(?<word>\w{2,})m[ae]'
  - '(?<stem>\w{2,})s[ıiuü]z\w*'
numbers: >-
  sıfır, iki, üç, dört, beş, altı, yedi, sekiz, dokuz, on, on bir, yirmi, otuz, kırk, elli, altmış, yetmiş, seksen,
  doksan, yüz, bin, milyon, milyar, yüzde, buçuk
stock: >-
  izlediğiniz için teşekkürler, izlediğiniz için teşekkür ederim, abone olmayı unutmayın, kanalıma abone, altyazı,
  amara org
