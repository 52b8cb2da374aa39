language: en
script: |
  Wound care for bed ten. {#first}{command: new line} The pressure ulcer on the left heel measures 3 cm across, with
  no odor and no sign of infection. I cleaned it with saline and put on a foam dressing. The sacrum is red but not
  broken. Next dressing change on {correction: Thursday | no, | Friday}. {#before: Tramadol 50 mg was given
  beforehand.} {move #before #first: Move the tramadol up, ahead of the wound description.}
facts:
  - words: Wound care
    kind: procedure
  - words: Tramadol
    kind: drug
    dose: 50 mg
  - words: pressure ulcer
    kind: diagnosis
    side: left
    site: heel
    value: 3 cm
  - words: odor
    kind: finding
    polarity: negated
  - words: infection
    kind: diagnosis
    polarity: negated
  - words: saline
    kind: drug
    severity: severe
  - words: red
    kind: quality
    site: sacrum
  - words: broken
    kind: quality
    polarity: negated
    site: sacrum
  - words: dressing change
    kind: procedure
    time: Friday
  - words: cleaned
    kind: procedure
  - words: foam dressing
    kind: procedure
