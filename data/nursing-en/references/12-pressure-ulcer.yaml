language: en
script: |
  Wound care for bed ten. {#first}{command: new line} The pressure ulcer on the left heel measures 3 cm across, with
  no odor and no sign of infection. I cleaned it with saline and put on a foam dressing. The sacrum is red but not
  broken. Next dressing change on {correction: Thursday | no, | Friday}. {#before: Tramadol 50 mg was given
  beforehand.} {move #before #first: Move the tramadol up, ahead of the wound description.}
