language: en
script: |
  CT of the head without contrast. {command: new paragraph} Indication {command: colon} fall yesterday evening, on
  warfarin. {command: new paragraph} There is an acute subdural hematoma over the right frontal lobe, measuring
  {correction: 6 mm | correction, | 8 mm} in depth. No midline shift. No skull fracture. An old lacunar infarct in the
  left thalamus is unchanged. {delete: The sinuses are clear. | scratch that} There is some fluid in the left
  maxillary sinus. {command: new paragraph} I recommend a repeat scan in 12 hours.
