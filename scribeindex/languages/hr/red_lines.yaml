# Model-written.
wordfreq: sh
word_weight: 1.1
fillers: >-
  ee, eee, hm, mm, aha, ah, pa, ovaj, onaj, znači, mislim, ono, kao, dakle, zapravo, znaš, eto, evo, dobro, okej,
  hvala
cues:
  - {kind: answer, values: {"yes": "da", "no": "ne"}}
  - kind: negation
    phrases: >-
      ne, nije, nisam, nisi, nismo, niste, nisu, nikad, nikada, ništa, nitko, niko, ni, niti, nigdje, nigde, bez,
      nemoj, neću, nećeš, neće, nećemo, nećete, nema, nemam, nemaš, nemamo, nemate, nemaju
  - {kind: small, phrases: "ili ne, zar ne"}
negation_leads: true
partners: je, sam, si, smo, ste, su, ću, će, ćemo, više, još
negative_forms:
  - 'ne(?<word>\w{4,})'
numbers: >-
  nula, jedan, jedna, dva, dvije, dve, tri, četiri, pet, šest, sedam, osam, devet, deset, jedanaest, dvanaest,
  petnaest, dvadeset, trideset, četrdeset, pedeset, šezdeset, sedamdeset, osamdeset, devedeset, sto, devetsto, tisuća,
  tisuću, tisuće, hiljada, hiljadu, hiljade, milijun, milion, posto
stock: hvala na gledanju, hvala što pratite kanal, amara org
