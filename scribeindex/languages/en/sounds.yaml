# How English spelling sounds, closely enough to compare two words. text/sounds.py explains the notation.
rules: |
  ^kn|^gn|^pn|^mn n; ^wr|^rh r; ^ps s; ^pt t; ^x z; ^wh(?=o[lms]?e?$) h; wh w; ^h(?=our|onest|onor|eir) -
  ^gh g; (?<=^rou)gh|(?<=^tou)gh|(?<=^cou)gh|(?<=^enou)gh|(?<=^lau)gh|(?<=^trou)gh f; gh -
  eigh|aigh E; igh Y; ough(?=t)|augh(?=t) O; (?<=thr)ough U; (?<=th)ough|(?<=^d)ough O
  tch C; sch(?=[eio]) sk; ch(?=[rlnt]|ol|em|or[de]|ar[ai]|yl|[aiy]m$|ondr) k
  (?<=^a)ch(?=e|i[ln]|y)|(?<=[dkrth]a)ch(?=es?$)|(?<=^e)ch|(?<=sy)ch|(?<=oma)ch|(?<=ron)ch|(?<=[rt]a)ch(?=[eyi]) k
  (?<=^te)ch|(?<=^me)ch|(?<=^or)ch k; ch C; ck|cq(?=u) k; cc(?=[eiy]) ks
  (?<=.)(?:[cst]|ss|sc)i(?=on|ous|a[ln]|en[tc]) S; sc(?=[eiy])|c(?=[eiy]) s; c k
  dg(?=[eiy]) J; ng(?=s?$|ing|ed$|ly|th) N; n(?=k|c[^eiyh]) N; gn(?=s?$|ed$) n; gue(?=s?$) g; ^gu(?=[aei]) g; gg g
  g(?=et|e[iy]|iv|irl|ift|ear|idd|in(?:s|ning)?$|yn) g; g(?=[eiy]) J; j J; que(?=s?$) k; qu kw; q k; x ks
  ph f; sh S; th T; rrh r; m[bn](?=s?$|ed$) m; (?<=[ao])l(?=k|f$|m$|ves$)|(?<=[wch]ou)l(?=d) -
  (?<=s)t(?=le|en)|(?<=f)t(?=en) -; (?<=.)t(?=ur[ea]|ual) C; (?<=.)ss?(?=ure|ual) S
  (?<=[^aeiouyl])le(?=[sd]?$) @l; (?<=..[td])ed$ id; (?<=..[pkfsxhc])ed$ t; (?<=..[^aeiou])ed$ d
  (?<=[szxcg])es$|(?<=[cs]h)es$ iz; (?<=..[ptkf])es$ s; (?<=..[^aeiou])es$ z
  (?<=[aeiouy][^aeiouy])e(?=$|ly$|ful$|ments?$|less$|ness$)|(?<=[aeiouy][^aeiouy]{2})e$|(?<=[aeiouy][^aeiouy]{3})e$ -
  (?<=..)age(?=s?$)(?<!stage) iJ; (?<=...)ine(?=s?$) In; (?<=...)ive(?=s?$|ly) iv; ous$ @s; (?<=..)ia(?=s?$) I@
  (?<=^.)ie|(?<=^[cdtf]r)ie|(?<=^.)ye|uy|^eye Y; ie(?=[tn]) Y@; ee|ie|(?<=c)ei I; (?<=..)ey(?=s?$) I
  ea(?=d|lth|th$|st(?<=breast)|sur|vy|ther) e; ear(?=[ltndc]) @r; ea I; a[iy](?=r) e; a[iy]|e[iy] E; oe|ae I
  oo(?=r) O; oo(?=[kd]) u; oo|ew|eu|ue|ui(?=[tcs]) U; oa|a[uw]|a(?=l[lkt]) O; o[iy] oi; ou(?=ld) u
  ou(?=r[^s]|r$(?<=your|four|pour)) O; ou(?=ble|ch|ng|s|gh|ple|ntr) A; ou(?=p|$) U; ou W
  (?<=^[nhcv])ow|ow(?=n|el|er|d)(?<!know)(?<!grow)(?<!show)(?<!low) W; ow O
  (?<=w)or(?=[dklmst]) @r; (?<=w)a(?=[rstn]) o; (?<=..)[aeiou]r(?=s?$|ed$)|[eiuy]r(?![aeiouyr]) @r; a(?=r(?![aeiouyr])) A
  a(?=[^aeiouywx](?:e[sd]?$|ing$|ely$|le$)|tion) E; i(?=[^aeiouywx](?:e[sd]?$|ing$|ely$)|nd|ld|gn|tis$) Y
  o(?=[^aeiouywx](?:e[sd]?$|ing$|ely$)|ld|st$|$|sis$) O; u(?=[^aeiouywx][aeiouy]|$) U; e(?=[^aeiouywx]e[sd]?$|$) I
  y(?=[^aeiouy]e[sd]?$)|(?<=^h)y|(?<=^.)y$|(?<=^[^aeiou]{2})y$|(?<=^ps)y|(?<=^th)y Y; ^y(?=[aeiou]) j; y$|i$ I; y i
  (?<=...)[aeou](?=[lnm]s?$|nts?$|nce$|s$)|(?<=..)a$|^a(?=(?:ss|pp|tt|ll|rr|[bgwl])[aeiou]..) @; u A
  ss s; (?<=[aeiouy])s(?=[aeiouy])|(?<=[bdglmnrvwy])s$ z; (?<=[aeiou])h(?![aeiouy]) -
vowels: aeiouy
plural_ending: s
words: |
  a @; the T@; i Y; of @v; to tU; do dU; who hU; too tU; two tU; one wAn; once wAns; are Ar; were w@r; was woz; is iz
  his hiz; has haz; as az; have hav; give giv; live liv; lives livz; said sed; says sez; does dAz; done dAn; none nAn; gone gon
  come kAm; some sAm; love lAv; move mUv; lose lUz; whose hUz; been bIn; any enI; many menI; there Ter; their Ter
  theyre Ter; where wer; wear wer; bear ber; tear ter; pear per; here hIr; youre jOr; they TE; eye Y; great grEt
  break brEk; steak stEk; heart hArt; blood blAd; flood flAd; put put; pull pul; full ful; sugar Sug@r; sure SOr
  busy bizI; women wimin; friend frend; height hYt; wound wUnd; our Wr; sweat swet; bread bred; read rId; lead lId
  okay OkE; ok OkE; yeah je; oh O; im Ym; ive Yv; id Yd; hes hIz; shes SIz; weve wIv; dont dOnt; wont wOnt; hi hY
  muscle mAs@l; muscles mAs@lz; answer ans@r; people pIp@l; use jUz; used jUzd; urine jUrin; iron Y@n; sew sO; toe tO
  toes tOz; goes gOz; shoe SU; shoes SUz; sun sAn; son sAn; won wAn; month mAnT; months mAnTs; other AT@r; mother mAT@r
  yes jes; this Tis; us As; bye bY; ewe jU; key kI; quay kI; cue kjU; queue kjU; heel hIl; flour flW@r; phlegm flem
  mr mist@r; mrs misiz; dr dokt@r; mm m; hmm m; mhm mm; um @m; uh @; er @; ah A; gauze gOz; four fOr; leigh lI; eight Et
letters: |
  a E; b bI; c sI; d dI; e I; f ef; g JI; h EC; i Y; j JE; k kE; l el; m em; n en; o O; p pI; q kjU; r Ar; s es
  t tI; u jU; v vI; w dAb@ljU; x eks; y wY; z zed
numbers:
  ones: >-
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
  tens_and_ones: "{tens} {ones}"
