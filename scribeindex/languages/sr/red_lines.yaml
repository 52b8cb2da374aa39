# Model-written.
like: hr
fillers: >-
  ee, eee, hm, mm, aha, ah, pa, ovaj, onaj, znači, mislim, ono, kao, dakle, zapravo, znaš, eto, evo, dobro, okej,
  hvala, ее, еее, хм, мм, аха, ах, па, овај, онај, значи, мислим, оно, као, дакле, заправо, знаш, ето, ево, добро,
  океј, хвала
cues:
  - {kind: answer, values: {"yes": "da, да", "no": "ne, не"}}
  - kind: negation
    phrases: >-
      ne, nije, nisam, nisi, nismo, niste, nisu, nikad, nikada, ništa, nitko, niko, ni, niti, nigdje, nigde, bez,
      nemoj, neću, nećeš, neće, nećemo, nećete, nema, nemam, nemaš, nemamo, nemate, nemaju, не, није, нисам, ниси,
      нисмо, нисте, нису, никад, никада, ништа, нитко, нико, ни, нити, нигдје, нигде, без, немој, нећу, нећеш, неће,
      нећемо, нећете, нема, немам, немаш, немамо, немате, немају
  - {kind: small, phrases: "ili ne, zar ne, или не, зар не"}
partners: je, sam, si, smo, ste, su, ću, će, ćemo, više, još, је, сам, си, смо, сте, су, ћу, ће, ћемо, више, још
numbers: >-
  nula, jedan, jedna, dva, dvije, dve, tri, četiri, pet, šest, sedam, osam, devet, deset, jedanaest, dvanaest,
  petnaest, dvadeset, trideset, četrdeset, pedeset, šezdeset, sedamdeset, osamdeset, devedeset, sto, devetsto, tisuća,
  tisuću, tisuće, hiljada, hiljadu, hiljade, milijun, milion, posto, нула, један, једна, два, двије, две, три, четири,
  пет, шест, седам, осам, девет, десет, једанаест, дванаест, петнаест, двадесет, тридесет, четрдесет, педесет,
  шездесет, седамдесет, осамдесет, деведесет, сто, деветсто, тисућа, тисућу, тисуће, хиљада, хиљаду, хиљаде, милијун,
  милион, посто
negative_forms:
  - '(?:ne|не)(?<word>\w{4,})'
