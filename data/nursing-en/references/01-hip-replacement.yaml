language: en
script: |
  Bed four is a 78-year-old woman, day two after a right hip replacement. The dressing is dry. Pain was 6 out of 10
  this morning, so she had oxycodone {correction: 10 mg | sorry, | 5 mg} by mouth at 9:30. No nausea. She walked to
  the door with a frame. {command: new line} Enoxaparin 40 mg is due this evening. Please check both heels.
