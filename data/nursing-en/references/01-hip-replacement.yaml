language: en
script: |
  Bed four is a 78-year-old woman, day two after a right hip replacement. The dressing is dry. Pain was 6 out of 10
  this morning, so she had oxycodone {correction: 10 mg | sorry, | 5 mg} by mouth at 9:30. No nausea. She walked to
  the door with a frame. {command: new line} Enoxaparin 40 mg is due this evening. Please check both heels.
facts:
  - words: 78-year-old
    kind: term
    value: 78-year-old
  - words: hip replacement
    kind: procedure
    side: right
    time: day two
  - words: dressing
    kind: procedure
    quality: dry
  - words: Pain
    kind: finding
    time: this morning
    value: 6 out of 10
  - words: oxycodone
    kind: drug
    time: 9:30
    dose: 5 mg
    route: by mouth
  - words: nausea
    kind: finding
    polarity: negated
  - words: Enoxaparin
    kind: drug
    time: this evening
    dose: 40 mg
  - words: check
    kind: procedure
    side: both
    site: heels
  - words: walked
    kind: finding
    quality: with a frame
