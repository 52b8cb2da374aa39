language: en
script: |
  The gentleman in room two, who has dementia, was found on the floor at 3:15. He has a skin tear on the {correction:
  right | no, the | left} forearm. No head injury and no hip pain. Blood pressure 104/62, pulse 76. {command: new
  paragraph} The doctor has stopped his lorazepam. Neurological observations every hour until noon. His daughter has
  not been told yet.
