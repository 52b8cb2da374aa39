hesitations: eh, ehm, hm
# The x-system writes "cx" for "ĉ".
contractions: [[cx, ĉ], [gx, ĝ], [sx, ŝ], [ux, ŭ]]
words:
  doktoro: d-ro
  kaj: "&"
units:
  mg: miligramo, miligramoj, miligramojn
  µg: mikrogramo, mikrogramoj, mikrogramojn
  ml: mililitro, mililitroj, mililitrojn
  "%": procento, procentoj
  h: horo, horoj
before_number:
  "<": malpli ol
  ">": pli ol
numbers:
  decimal_mark: ","
  point: komo
  range: ĝis
  per: po
  tens_first: true
  scales: {cent: 100, mil: 1000}
  whole_words:
    {nul: "0", unu: "1", du: "2", tri: "3", kvar: "4", kvin: "5", ses: "6", sep: "7", ok: "8", naŭ: "9", dek: "10",
     dudek: "20", tridek: "30", kvardek: "40", kvindek: "50", sesdek: "60", sepdek: "70", okdek: "80", naŭdek: "90"}
  times: foje, x
  dose_forms: tablojdo, tablojdoj
  periods: tago, tagoj, semajno, semajnoj
dates:
  months: januaro, februaro, marto, aprilo, majo, junio, julio, aŭgusto, septembro, oktobro, novembro, decembro
