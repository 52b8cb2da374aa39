language: en
script: |
  Next is the lady in bed one with heart failure. Weight today 81.5 kg. She had furosemide 80 mg intravenously this
  morning and has passed 1400 ml of urine. Both legs are still swollen{#signs}. No chest pain. {command: new line}
  Fluids are restricted to 1.5 l a day. Digoxin was withheld because her pulse was 52. {add #signs: Add to the part
  about her legs that she is breathless at night. | and she is breathless at night}
