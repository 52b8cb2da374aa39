language: en
script: |
  Room five had a cesarean section yesterday evening and lost 700 ml of blood. The uterus is firm and there is no
  heavy bleeding. Blood pressure 118/72. The catheter came out at 7:30. {command: new line} She has had paracetamol 1
  g and ibuprofen 400 mg. She denies dizziness and calf pain. The baby is feeding well {command: period}
