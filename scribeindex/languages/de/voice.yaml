# How a voice says written German. Month names and the words around numbers come from profile.yaml.
voices: [de-DE]

# Applied in order, while numbers are still digits. "3º" is an ordinal and "2026ʸ" a year.
rewrites:
  - ['(?<=\b\d{1,3}(?: \d{3})*) (?=0\d\d\b)', '']
  - ['(?<![\w/,.])(?:(\d) )?1/2(?![\d/])', '\1½']
  - ['§§', Paragrafen]
  - ['(?<=\d) ?%-?ig', ' prozentig']
  - ['/(?=(?:Tag|Woche|Monat|Jahr)\b)', ' pro ']
  - ['(?<![\d.])0?(\d{1,2})\.0?(\d{1,2})\.(\d{4})\b', '\1º \2º \3ʸ']
  - ['(?<=\b(?i:{before_date})\s)0?([12]?\d|3[01])\.0?([1-9]|1[0-2])\.(?!\d)', '\1º \2º']
  - ['(?<![\d,.])\b(19\d\d)\b(?![,.]\d| ?{unit}| Euro)', '\1ʸ']
  - ['(?<![\d,.])0?(\d{1,2})\.(?=\s(?:{month}|(?i:{after_ordinal}))\b)', '\1º']
  - ['(?<=\b(?i:{before_ordinal})\s|º\s(?:bis|und|oder)\s)0?(\d{1,3})\.(?=\s|$)', '\1º']
  - ['(?<![\d,./-])(\d{1,2})\.(?= \p{Ll})', '\1º']
  - ['\b0?(\d{1,2})[:.]00 Uhr\b', '\1 Uhr']
  - ['\b0?(\d{1,2})[:.]0?(\d{1,2}) Uhr\b', '\1 Uhr \2']
  - ['(?<=\d) ?: ?(?=\d)', ' zu ']
  # A dose scheme. A pause follows decimals, or they would run into the next dose.
  - ['(?<=\d(,)\d+|[\d½])(?:-(?=[\d½,]+-[\d½])|(?<=[\d½]-[\d½,]+)-(?=[\d½]))', '\1 ']
  - ['(?<=[\dº]) ?[-–] ?(?=\d)', ' bis ']
  - ['(?<=(?<![\d,\p{L}]|\p{Lu} )\d\d?)/(?=(?:5|10|15|30)\b(?! ?{unit}))', ' von ']
  - ['(?<=\b\d{2,3})/(?=\d{2,3}\b(?! ?mg))', ' zu ']
  - ['(?<=\d)/(?=\d)', ' ']
  - ['(?<![\d,])1 ?(?:[x×]|-?mal)(?!\p{L})', 'einmal ']
  - ['(?<=\d) ?(?:[x×]|-mal)(?!\p{L})', ' mal ']
  - ['(?<![\d,])1½', eineinhalb]
  - ['(?<=\d)½', ' einhalb']
  - ['½(?= Tablette| Ampulle| Stunde)', 'eine halbe']
  - ['(?<![\w%])[-−](?=\d)', 'minus ']
  - ['(?<![\d,.]|\p{Lu} ?)\b1(?= (?:Tablette|Kapsel|Ampulle|Woche|Stunde|Minute|Einheit|Million)\b)', 'eine']
  - ['(?<![\d,.]|\p{Lu} ?)\b1(?= (?:Uhr|Hub|Beutel|Tropfen|Tag|Monat|Jahr|Liter|Euro)\b)', 'ein']

# A Roman numeral after one of these is a number too.
graded: grad

# The ending of an ordinal. The first pair whose patterns fit the text in front of it and after it decides.
ordinal_base_ending: e
ordinal_endings:
  - ['\b(am|im|vom|zum|zur|beim|dem|den|des|seit|ab|bis|jeden|[dms]?eine[mnrs]|ihre[mnrs]|jede[mr])\s', '', en]
  - ['\bder\s', '\s(\p{Ll}+\s)?(\w+(e|ung|ion|heit|keit|schaft|stanz)|SSW)\b', en]
  - ['\b(der|die|das|[dms]?eine|ihre|jedes?)\s', '', e]
  - ['', '\sGrades', en]
  - ['', '\sOrdnung', er]
  - ['', '\s\w+(e|ung|ion|schaft)\b', e]
  - ['', '', er]

# How 1 is said in front of a unit, and in front of one that has a plural: those are the feminine ones.
one: ein, eine

# Each symbol that follows a number, with its singular and plural.
units:
  kg: Kilogramm
  g: Gramm
  mg: Milligramm
  µg: Mikrogramm
  ng: Nanogramm
  pg: Pikogramm
  l: Liter
  dl: Deziliter
  ml: Milliliter
  µl: Mikroliter
  nl: Nanoliter
  fl: Femtoliter
  mol: Mol
  mmol: Millimol
  µmol: Mikromol
  nmol: Nanomol
  pmol: Pikomol
  mval: Millival
  IE: internationale Einheit, internationale Einheiten
  I.E.: internationale Einheit, internationale Einheiten
  U: Einheit, Einheiten
  mU: Millieinheit, Millieinheiten
  km: Kilometer
  m: Meter
  cm: Zentimeter
  mm: Millimeter
  µm: Mikrometer
  m²: Quadratmeter
  cm²: Quadratzentimeter
  cm³: Kubikzentimeter
  mmHg: Millimeter Quecksilbersäule
  kPa: Kilopascal
  "%": Prozent
  ‰: Promille
  °C: Grad Celsius
  °: Grad
  h: Stunde, Stunden
  min: Minute, Minuten
  s: Sekunde, Sekunden
  ms: Millisekunde, Millisekunden
  kcal: Kilokalorie, Kilokalorien
  Hz: Hertz
  Gy: Gray
  dpt: Dioptrie, Dioptrien
  €: Euro

signs:
  {"§": Paragraf, "&": und, "+": plus, "±": plus minus, "<": kleiner als, ">": größer als, "=": gleich,
   "≤": kleiner gleich, "≥": größer gleich, ½: einhalb, ¼: ein Viertel, "%": Prozent, €: Euro}

# Spelling rules that the voice lacks. It says every Latin c as k: "Paraketamol".
sounds:
  - ['C(?=[eiyäö])', Z]
  - ['c(?=[eiyäö])', z]
  - ['(?<=azep)am\b', ahm]

# Words that the voice says wrongly, each spelt as it should sound.
pronunciations:
  Alignement: Alinjemang
  Alleinerben: Allein-Erben
  Alteplase: Alte-Plahse
  Angioödem*: Angio-Ödem
  Apixaban: Apicksaban
  Appendizitis: Appen-dizitis
  "*ascendens": aszendens
  Belastungsdyspnoe: Belastungs-Düss-pnoh
  Benserazid: Bennse-razid
  Brivudin: Briwudin
  "*bronchiektasen": bronchi-Ektasen
  Bupivacain: Bupiwaka-in
  Carvedilol: Kar-wehdilol
  Chole*: Kole
  Clopidogrel: Klo-pido-grell
  Dapagliflozin: Dapa-glie-flozihn
  "*descendens": deszendens
  Douglas: Daglass
  Doxycyclin: Doksi-züklin
  duodeni: duo-dehni
  Duodenum: Duo-dehnum
  Dyspnoe: Düspnoh
  Empagliflozin: Empa-glie-flozihn
  "*endoprothese": -Endo-Prothese
  Exspirium: Ex-spirium
  Facetten*: Fassetten
  Faszie: Fass-zi-e
  Fasziitis: Fass-zi-ihtis
  forcierte*: forßierte
  Galeahämatom: Galea-Hämatom
  Haemophilus: Hämofilus
  Hemiparese: Hemi-Parehse
  Hemithyreoidektomie: Hemi-türeo-id-ektomie
  "*hernie": -Herni-e
  "*ileus": -Ihle-us
  influenzae: influenzä
  Inlays: Inlehs
  Insulin glargin: Insulihn glargihn
  Koronarangio*: Koronar-Angio
  Levetiracetam: Lewe-tirazetahm
  Levo*: Lewo
  Lidocain: Lidoka-in
  "*mycin": -müzihn
  Omeprazol: Ohme-prazol
  Ovarien: Owahri-en
  Oxytocin: Oksi-tozin
  Phenprocoumon: Fenprokumon
  Pirfenidon: Pier-fenidon
  Plaques: Placks
  Polyethylen: Poli-Etülehn
  Polyneuropathie: Poli-Neuro-patieh
  Pulmonalvenen*: Pulmonal-Wenen-
  Raynaud: Rehnoh
  Retinopathie: Retino-patieh
  Schlafapnoe: Schlaf-Apnoh-e
  Sectio: Sekzio
  Shaver: Schehwer
  Staging: Stehdsching
  Stent: Sstennt
  Stents: Sstennts
  Sumatriptan: Suhma-triptan
  Supraspinatussehne: Supra-spinatus-Sehne
  Tiotropium: Tio-tropium
  Trachea: Trachehja
  Tranexamsäure: Tranexam-Säure
  vagus: wahgus
  Valaciclovir: Wal-aziklowier
  Valsartan: Walsartan
  Volleyball: Wolli-Ball
