# Model-written.
wordfreq: ca
fillers: >-
  eh, em, mm, ah, oh, doncs, bé, bueno, o sigui, vull dir, saps, oi, clar, mira, aviam, a veure, vale, d'acord, hola,
  gràcies
cues:
  - {kind: answer, values: {"yes": "sí", "no": "no"}}
  - {kind: negation, phrases: "no, mai, res, ningú, ni, cap, tampoc, sense, gens"}
  - {kind: small, phrases: "o no, cap a, el cap, cap de"}
negation_leads: true
partners: pas, ja, gaire
numbers: >-
  zero, dos, dues, tres, quatre, cinc, sis, set, vuit, nou, deu, onze, dotze, tretze, catorze, quinze, setze, disset,
  divuit, dinou, vint, trenta, quaranta, cinquanta, seixanta, setanta, vuitanta, noranta, cent, cents, mil, milió,
  milions
stock: gràcies per mirar, subtítols per, amara org
