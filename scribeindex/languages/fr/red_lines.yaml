# Model-written.
wordfreq: fr
fillers: >-
  euh, heu, hum, hmm, mm, ah, oh, eh, hein, ben, bah, bon, eh bien, alors, donc, voilà, quoi, enfin, genre, du coup,
  en fait, tu vois, vous voyez, tu sais, vous savez, je veux dire, disons, n'est-ce pas, d'accord, ok, bref, bonjour,
  merci, pardon, rires, musique, applaudissements, inaudible
cues:
  - {kind: answer, values: {"yes": "oui, ouais, si", "no": "non, nan"}}
  - {kind: negation, phrases: "pas, jamais, rien, aucun, aucune, personne, ni, sans, guère, nullement, nulle part"}
  - kind: small
    phrases: >-
      n'est-ce pas, ou pas, un pas, une personne, la personne, cette personne, sans doute, de rien
second_halves: {plus: "ne|n['’].+"}
partners: ne, de, du, des, un, une, la, encore, déjà, toujours, du tout
negative_words: plus, non, nie
negative_forms:
  - '(?:in|im|ir|il|mal|mé)(?<word>\w{2,}(?:ble|nt|nte|al|ale|ct|cte|ile|eux|euse|te|nu|nue)s?)'
numbers: >-
  zéro, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, vingt,
  vingts, trente, quarante, cinquante, soixante, septante, huitante, nonante, cent, cents, mille, million, millions,
  milliard, pour cent, virgule, et un, et onze
stock: merci d'avoir regardé, sous-titres réalisés par, sous-titrage, sous-titres par, abonnez-vous, amara org
