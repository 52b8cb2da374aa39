# Model-written.
wordfreq: fi
word_weight: 1.4
fillers: >-
  öö, ööö, ää, hmm, mm, aa, no, niin, niinku, niin kuin, tota, tuota, tota noin, siis, tavallaan, sillee, silleen,
  eli, okei, tiedätkö, hei, kiitos
cues:
  - {kind: answer, values: {"yes": "kyllä, joo, juu", "no": "ei"}}
  - kind: negation
    phrases: >-
      ei, en, et, emme, ette, eivät, eikä, enkä, etkä, emmekä, eivätkä, ettei, etten, älä, älkää, ilman
  - {kind: small, phrases: "vai ei"}
negation_leads: true
partners: ole, ollut, olleet, on, oli, olen, olin, enää, mitään, koskaan, ikinä, kovin
negative_forms:
  - 'epä(?<word>\w{4,})'
numbers: >-
  nolla, yksi, kaksi, kolme, neljä, viisi, kuusi, seitsemän, kahdeksan, yhdeksän, kymmenen, toista, kymmentä,
  kaksikymmentä, kolmekymmentä, sata, sataa, tuhat, tuhatta, miljoona, miljoonaa, prosenttia
stock: kiitos katsomisesta, kiitos kun katsoit, amara org
