# How German spelling sounds, closely enough to compare two words. text/sounds.py explains the notation.
rules: |
  tsch C; sch S; ^s(?=[pt]) S; chs|cks|x ks; ^ch(?=[aolr]) k; ch x; ck k; cc(?=[eiy]) kts; c(?=[eiyäö]) ts; c k
  qu kv; q k; ph f; th|dt|tt t; rrh|rh r; ti(?=on|ell|al|ent|ös) tsi; tz|zz|z ts; ng N; n(?=k) N; ig$ ix
  ^v(?=er|or|ier|iel|oll|on|om|ater|olk|ogel)|v$ f; w v; ^y(?=[aeiou]) j
  b(?=$|[stk]) p; d(?=$|[sk]) t; g(?=$|[stk]) k; ss s; ^s(?=[aeiouäöüy])|(?<=[aeiouäöülmnr])s(?=[aeiouäöüy]) z
  [ae][iy]h? Y; eu|äu|o[iy] oi; auh? W; ieh?|ih I; aa|ah A; ee|eh|äh E; oo|oh O; uh|ou U
  ä|ae e; öh?|oe Q; üh?|ue(?!ll)|y(?!$) y; y I
  (?<=..)er(?=$|[nst]$) @r; (?<=..)e(?=[lmnst]?$|ln$|nde?[mnrs]?$)|(?<=^[bg])e(?=...) @; a A
vowels: aeiouyäöü
words: |
  der dEr; dem dEm; den dEn; er Er; wer vEr; her hEr; vier fIr
letters: |
  a A; b bE; c tsE; d dE; e E; f ef; g gE; h hA; i I; j jot; k kA; l el; m em; n en; o O; p pE; q kU; r er; s es
  t tE; u U; v fW; w vE; x iks; y ypsilon; z tset; ä E; ö Q; ü y
numbers:
  ones: >-
    null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn,
    sechzehn, siebzehn, achtzehn, neunzehn
  tens: zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig
  tens_and_ones: "{ones} und {tens}"
