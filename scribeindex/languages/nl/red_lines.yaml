# Model-written.
wordfreq: nl
fillers: >-
  eh, ehm, uh, uhm, hm, mm, ah, oh, nou, nou ja, dus, hè, hoor, zeg maar, weet je, weet je wel, eigenlijk, gewoon,
  even, toch, oké, ok, goed, precies, ik bedoel, of zo, en zo, kijk, allee, hallo, bedankt, gelach, muziek, applaus
cues:
  - {kind: answer, values: {"yes": "ja, jawel, jazeker", "no": "nee, neen"}}
  - {kind: negation, phrases: "niet, nie, geen, nooit, niets, niks, niemand, nergens, noch, zonder"}
  - {kind: small, phrases: "of niet, niet waar"}
partners: een, wel, meer, nog, al, helemaal
negative_words: nauwelijks
negative_forms:
  - 'on(?<word>\w{4,})'
numbers: >-
  nul, één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, dertien, veertien, vijftien, zestien,
  zeventien, achttien, negentien, twintig, dertig, veertig, vijftig, zestig, zeventig, tachtig, negentig, honderd,
  duizend, tweeduizend, miljoen, miljard, procent, komma
stock: >-
  bedankt voor het kijken, ondertiteld door, ondertitels ingediend door, ondertiteling door, abonneer je, amara org
