# Model-written.
wordfreq: hu
word_weight: 1.25
fillers: >-
  ö, öö, ööö, öhm, hm, mm, aha, hát, szóval, izé, ugye, tehát, na, nos, tulajdonképpen, igazából, tudod, mondjuk, jó,
  oké, köszönöm
cues:
  - {kind: answer, values: {"yes": "igen, ja", "no": "nem"}}
  - kind: negation
    phrases: >-
      nem, ne, sem, se, nincs, nincsen, nincsenek, sincs, soha, sosem, sohasem, semmi, semmit, senki, sehol, nélkül
  - {kind: small, phrases: "vagy nem"}
negation_leads: true
partners: már, még, egyáltalán, van
numbers: >-
  nulla, kettő, két, három, négy, öt, hat, hét, nyolc, kilenc, tíz, húsz, harminc, negyven, ötven, hatvan, hetven,
  nyolcvan, kilencven, száz, ezer, kétezer, millió, százalék
stock: köszönöm hogy megnézted, köszönöm a megtekintést, iratkozz fel, amara org
