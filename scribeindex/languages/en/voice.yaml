# How a voice says written English. Month names and the words around numbers come from profile.yaml.
voices: [en-US, en-GB]

# Applied in order, while numbers are still digits. "3º" is an ordinal and "2026ʸ" a year.
rewrites:
  - ['(?<![\w.,)])\.(?=\d)', '0.']
  - ['(?<![\w/,.])(?:(\d) )?1/2(?![\d/])', '\1½']
  - ['\b0?(\d{1,2})/0?(\d{1,2})/(\d{4})\b', '\1, \2, \3ʸ']
  - ['\b(\d{4})-(\d\d)-(\d\d)\b', '\1ʸ, \2, \3']
  - ['/(?=(?:day|week|month|year)\b)', ' per ']
  - ['(?<=\p{L}\d+)/(?=\d)', ' ']
  - ['\b(\d+)(?:st|nd|rd|th)\b', '\1º']
  - ['\b(?:the )?(\d{1,2})º? (?:of )?({month})\b', 'the \1º of \2']
  - ['\b({month}) (\d{1,2})(?![\dº])', '\1 \2º']
  - ['(?<=(?:{month}|\b[Ii]n|\b[Ss]ince|º,?) )((?:19|20)\d\d)\b(?! ?{unit})', '\1ʸ']
  - ['\b0?(\d{1,2}):00(?= ?[ap]\.?m\b)', '\1']
  - ['\b0?(1[3-9]|2\d):00\b', '\1 hundred hours']
  - ['\b0?(\d{1,2}):00\b', "\\1 o'clock"]
  - ['\b0?(\d{1,2}):0(\d)\b', '\1 oh \2']
  - ['\b0?(\d{1,2}):(\d\d)\b', '\1 \2']
  - ['(?<=\d):(?=\d)', ' to ']
  - ['(?<=\b\d(?:-\d)*)-(?=\d-\d\b)|(?<=\b\d-\d(?:-\d)*)-(?=\d\b)', ' ']
  - ['(?<=\d) ?[-–] ?(?=\d)', ' to ']
  - ['(?<=(?<![\d.])\d\d?)/(?=(?:5|10|15|30)\b)', ' out of ']
  - ['(?<=\d)/(?=\d)', ' over ']
  - ['(?<=\d) ?[x×] ?(?=\d)', ' by ']
  - ['(?<=\d) ?[x×](?!\w)', ' times']
  - ['(?<=\d) ?½', ' and a half']
  - ['(?<![\w%])[-−](?=\d)', 'minus ']

# Each symbol that follows a number, with its singular and plural.
units:
  kg: kilogram, kilograms
  g: gram, grams
  mg: milligram, milligrams
  µg: microgram, micrograms
  mcg: microgram, micrograms
  ng: nanogram, nanograms
  pg: picogram, picograms
  l: liter, liters
  L: liter, liters
  dl: deciliter, deciliters
  dL: deciliter, deciliters
  ml: milliliter, milliliters
  mL: milliliter, milliliters
  µl: microliter, microliters
  mol: mole, moles
  mmol: millimole, millimoles
  µmol: micromole, micromoles
  nmol: nanomole, nanomoles
  mEq: milliequivalent, milliequivalents
  IU: international unit, international units
  U: unit, units
  m: meter, meters
  cm: centimeter, centimeters
  mm: millimeter, millimeters
  m²: square meter, square meters
  cm²: square centimeter, square centimeters
  mmHg: millimeter of mercury, millimeters of mercury
  kPa: kilopascal, kilopascals
  "%": percent
  °C: degree Celsius, degrees Celsius
  °F: degree Fahrenheit, degrees Fahrenheit
  °: degree, degrees
  h: hour, hours
  min: minute, minutes
  ms: millisecond, milliseconds
  bpm: beat per minute, beats per minute
  kcal: kilocalorie, kilocalories

signs:
  {"§": section, "&": and, "+": plus, "±": plus or minus, "<": less than, ">": greater than, "=": equals,
   "≤": less than or equal to, "≥": greater than or equal to, ½: half, "%": percent}

# Words that the voice says wrongly, each spelt as it should sound.
pronunciations:
  afebrile: ay-fee-brile
  amitriptyline: ammy-tripta-lean
  apixaban: a-picks-a-ban
  atorvastatin: a-torva-stattin
  azithromycin: a-zithro-my-sin
  bisoprolol: bisso-pro-lol
  cholecystectomy: coaly-cyst-ectomy
  cholecystitis: coaly-cystitis
  clindamycin: clinn-da-my-sin
  deciliter: dessy-leeter
  diazepam: dye-azzer-pam
  digoxin: dij-ocksin
  docetaxel: doh-sa-tack-sel
  dysphagia: dis-fay-ja
  enoxaparin: ee-noxa-parrin
  fluconazole: flu-conna-zole
  furosemide: few-roe-semide
  glargine: glar-jean
  HbA1c: H B ay one C
  hydronephrosis: hydro-neff-roe-sis
  hypoglycemia: hypo-gly-seemia
  ibuprofen: eye-bew-pro-fen
  lacunar: la-cue-ner
  meniscectomy: menny-sectomy
  meropenem: merro-pennem
  metformin: met-for-min
  midazolam: mid-azzo-lam
  millimoles: milly-moles
  naproxen: na-prock-sen
  nasogastric: nay-zo-gastric
  ondansetron: on-dansa-tron
  otitis: oh-tie-tiss
  papilledema: pappil-edema
  paracetamol: parra-seeta-mol
  prednisolone: pred-nissa-lone
  ramipril: rammy-prill
  salbutamol: sal-bewta-moll
  skin tear: skin tare
  subcutaneously: sub-cutaneously
  sumatriptan: sooma-trip-tan
  ticagrelor: tie-cagra-lore
  tramadol: tramma-doll
  urosepsis: euro-sepsis
  zopiclone: zoppick-lone
