language: en
script: |
  Next is the lady in bed one with heart failure. Weight today 81.5 kg. She had furosemide 80 mg intravenously this
  morning and has passed 1400 ml of urine. Both legs are still swollen{#signs}. No chest pain. {command: new line}
  Fluids are restricted to 1.5 l a day. Digoxin was withheld because her pulse was 52. {add #signs: Add to the part
  about her legs that she is breathless at night. | and she is breathless at night}
facts:
  - words: heart failure
    kind: diagnosis
  - words: Weight
    kind: vital
    time: today
    value: 81.5 kg
    severity: severe
  - words: furosemide
    kind: drug
    time: this morning
    dose: 80 mg
    route: intravenously
  - words: urine
    kind: finding
    value: 1400 ml
  - words: swollen
    kind: finding
    side: both
    site: legs
  - words: breathless
    kind: finding
    time: at night
  - words: pain
    kind: finding
    polarity: negated
    site: chest
  - words: Fluids
    kind: procedure
    quality: restricted
    time: a day
    value: 1.5 l
  - words: Digoxin
    kind: drug
    action: withheld
    severity: severe
  - words: pulse
    kind: vital
    value: '52'
