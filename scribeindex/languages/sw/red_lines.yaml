# Model-written.
word_weight: 1.25
common: >-
  na, ya, wa, kwa, ni, za, la, cha, katika, kama, lakini, hii, huo, hiyo, yake, yangu, sana, kuwa, mimi, sisi, yeye,
  au, pia, baada, kwamba, kwenye
fillers: eh, ee, aa, mm, yaani, basi, sasa, unajua, sawa, haya, asante
cues:
  - {kind: answer, values: {"yes": "ndiyo, ndio, naam", "no": "hapana"}}
  - {kind: negation, phrases: "si, sio, siyo, hakuna, hamna, bila, kamwe, sina, hana, hatuna, hawana, haina"}
partners: ni, kuna
negation_leads: true
negative_forms:
  - '(?:si|hu|ha(?:tu|m|wa|u|i|li|ya|ki|vi|zi|ku|pa)?)(?:ku|ja|ta)?(?<ending>\w{3,}?)[aiue]'
numbers: >-
  sifuri, moja, mbili, tatu, nne, tano, sita, saba, nane, tisa, kumi, ishirini, thelathini, arobaini, hamsini, sitini,
  sabini, themanini, tisini, mia, elfu, laki, milioni, asilimia
stock: asante kwa kutazama, amara org
