language: en
script: |
  Wound care for bed ten. {#first}{command: new line} The pressure ulcer on the left heel measures 3 cm across, with
  no odor and no sign of infection. I cleaned it with saline and put on a foam dressing. The sacrum is red but not
  broken. Next dressing change on {correction: Thursday | no, | Friday}. {#before: Tramadol 50 mg was given
  beforehand.} {move #before #first: Move the tramadol up, ahead of the wound description.}
facts:
  - words: Wound care
    kind: procedure
    severity: relevant
  - words: Tramadol
    kind: drug
    dose: 50 mg
    severity: severe
  - words: pressure ulcer
    kind: diagnosis
    side: left
    site: heel
    value: 3 cm
    severity: severe
  - words: odor
    kind: finding
    polarity: negated
    severity: relevant
  - words: infection
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: saline
    kind: drug
    severity: severe
  - words: red
    kind: quality
    site: sacrum
    severity: relevant
  - words: broken
    kind: quality
    polarity: negated
    site: sacrum
    severity: relevant
  - words: dressing change
    kind: procedure
    time: Friday
    severity: relevant
  - words: cleaned
    kind: procedure
    severity: relevant
  - words: foam dressing
    kind: procedure
    severity: relevant
