# Model-written.
wordfreq: pt
fillers: >-
  ah, eh, éh, ahn, hã, hum, hmm, oh, uhum, né, tipo, tipo assim, assim, então, pois, pronto, bom, bem, olha, sabe,
  quer dizer, ou seja, tá, pá, enfim, aí, claro, portanto, entendeu, ok, olá, obrigado, obrigada, risos, música,
  aplausos, inaudível
cues:
  - {kind: answer, values: {"yes": "sim", "no": "não"}}
  - {kind: negation, phrases: "não, nao, nunca, jamais, nada, ninguém, nem, nenhum, nenhuma, tampouco, sem"}
  - {kind: small, phrases: "ou não, pois não, de nada"}
negation_leads: true
partners: já, algum, alguma, um, uma
negative_words: num, nega, mal
negative_forms:
  - '(?:in|im|i|des)(?<word>\w{3,}(?:vel|nte|al|to|ta|ado|ada|iz|til|az|ário|ária)s?)'
numbers: >-
  zero, dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quatorze, quinze,
  dezesseis, dezasseis, dezessete, dezassete, dezoito, dezenove, dezanove, vinte, trinta, quarenta, cinquenta,
  sessenta, setenta, oitenta, noventa, cem, cento, duzentos, trezentos, quatrocentos, quinhentos, seiscentos,
  setecentos, oitocentos, novecentos, mil, milhão, milhões, por cento, vírgula
stock: >-
  obrigado por assistir, obrigada por assistir, legendas pela comunidade, legendas por, inscreva se no canal,
  se inscreva no canal, amara org
