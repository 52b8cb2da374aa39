language: en
script: |
  {#top}Bed six had a stroke on Tuesday, with weakness of the left arm and slurred speech. He is alert and has no
  headache. Blood pressure 158/84. Clopidogrel 75 mg was given through the nasogastric tube. We are turning him every
  two hours, and his skin is intact. {#warning: He has dysphagia and must have nothing by mouth.} {move #warning #top:
  That last bit is important, put it first.}
