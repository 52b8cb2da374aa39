language: en
script: |
  {#top}Thank you for seeing this 63-year-old man, who has had rectal bleeding and looser stools for eight weeks. He
  has lost 5 kg. He denies abdominal pain. His {correction: mother | sorry, his | father} had bowel cancer. On
  examination the abdomen is soft, with no palpable mass. Hemoglobin is 10.2 g/dl and ferritin is low, in keeping with
  iron deficiency anemia. {command: new paragraph} He takes aspirin 75 mg daily and atorvastatin 40 mg at night. He
  has no known allergies. {#request: Please arrange an urgent colonoscopy.} {move #request #top: Actually, start the
  letter with that request.}
