# Model-written.
wordfreq: es
fillers: >-
  eh, ehh, em, mm, mmm, ah, oh, ay, ajá, este, pues, bueno, o sea, vale, venga, claro, entonces, digamos, en plan,
  tipo, sabes, ya sabes, verdad, mira, a ver, vamos, es decir, la verdad, como que, bien, ok, okay, hola, gracias,
  perdón, risas, música, aplausos, inaudible
cues:
  - {kind: answer, values: {"yes": "sí", "no": "no"}}
  - {kind: negation, phrases: "no, nunca, jamás, nada, nadie, ni, ningún, ninguno, ninguna, tampoco, sin"}
  - {kind: small, phrases: "sin embargo, o no, no obstante, de nada"}
negation_leads: true
partners: ya, algo, algún, alguna, un, una
negative_words: niega, apenas
negative_forms:
  - '(?:in|im|i|des)(?<word>\w{3,}(?:ble|nte|al|cto|cta|ado|ada|iz|til|sto|sta|az|ario|aria)s?)'
numbers: >-
  cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis,
  diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis,
  veintisiete, veintiocho, veintinueve, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien,
  ciento, doscientos, trescientos, cuatrocientos, quinientos, seiscientos, setecientos, ochocientos, novecientos, mil,
  millón, millones, por ciento, coma
stock: >-
  gracias por ver, subtítulos realizados por, subtítulos por, suscríbete al canal, suscríbete a mi canal,
  no olvides suscribirte, amara org
