# Model-written.
wordfreq: cs
word_weight: 1.2
fillers: >-
  ehm, eh, ee, hm, mm, aha, no, tak, takže, jako, jakoby, prostě, vlastně, teda, že jo, víš, víte, jaksi, dobře,
  děkuji
cues:
  - {kind: answer, values: {"yes": "ano, jo", "no": "ne"}}
  - {kind: negation, phrases: "ne, není, nikdy, nic, nikdo, ani, žádný, žádná, žádné, nikde, bez"}
  - {kind: small, phrases: "nebo ne"}
negation_leads: true
partners: už, vůbec, ještě
negative_forms:
  - 'ne(?<word>\w{2,})'
  - 'ne(?<stem>\w{3,}?)\w{1,2}'
numbers: >-
  nula, jeden, jedna, dva, dvě, tři, čtyři, pět, šest, sedm, osm, devět, deset, jedenáct, dvanáct, patnáct,
  devatenáct, dvacet, třicet, čtyřicet, padesát, šedesát, sedmdesát, osmdesát, devadesát, sto, stě, sta, set, tisíc,
  tisíce, milion, procent
stock: děkuji za zhlédnutí, díky za sledování, titulky vytvořil, amara org
