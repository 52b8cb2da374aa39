# Model-written.
wordfreq: it
fillers: >-
  eh, ehm, mm, mmm, ah, oh, beh, be', boh, mah, allora, cioè, ecco, insomma, tipo, diciamo, praticamente, appunto,
  dunque, quindi, niente, sai, guarda, senti, vabbè, va bene, voglio dire, come dire, certo, ok, okay, ciao, grazie,
  scusa, risate, musica, applausi
cues:
  - {kind: answer, values: {"yes": "sì", "no": "no"}}
  - kind: negation
    phrases: >-
      non, mai, nulla, niente, nessuno, nessuna, nessun, né, neanche, nemmeno, neppure, senza, mica
  - {kind: small, phrases: "e niente"}
negation_leads: true
partners: più, ancora, già, affatto
negative_forms:
  - '(?:in|im|ir|il|s|dis)(?<word>\w{2,}(?:bil[ei]|nt[aeio]|al[ei]|tt[aeio]|ic[ei]|il[ei]|st[aeio]))'
numbers: >-
  zero, uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici, quattordici, quindici,
  sedici, diciassette, diciotto, diciannove, venti, trenta, quaranta, cinquanta, sessanta, settanta, ottanta, novanta,
  cento, mille, mila, duemila, milione, milioni, per cento, virgola
stock: >-
  grazie per la visione, grazie per aver guardato, sottotitoli creati dalla, sottotitoli a cura di,
  sottotitoli e revisione, iscriviti al canale, amara org
