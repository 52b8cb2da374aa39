language: en
script: |
  {#top}Thank you for seeing this 63-year-old man, who has had rectal bleeding and looser stools for eight weeks. He
  has lost 5 kg. He denies abdominal pain. His {correction: mother | sorry, his | father} had bowel cancer. On
  examination the abdomen is soft, with no palpable mass. Hemoglobin is 10.2 g/dl and ferritin is low, in keeping with
  iron deficiency anemia. {command: new paragraph} He takes aspirin 75 mg daily and atorvastatin 40 mg at night. He
  has no known allergies. {#request: Please arrange an urgent colonoscopy.} {move #request #top: Actually, start the
  letter with that request.}
facts:
  - words: colonoscopy
    kind: procedure
    quality: urgent
    severity: severe
  - words: 63-year-old
    kind: term
    value: 63-year-old
  - words: bleeding
    kind: finding
    site: rectal
    time: for eight weeks
  - words: looser stools
    kind: finding
    time: for eight weeks
  - words: lost
    kind: finding
    value: 5 kg
  - words: abdominal pain
    kind: finding
    polarity: negated
    site: abdomen
  - words: cancer
    kind: diagnosis
    person: father
    site: bowel
  - words: soft
    kind: quality
    site: abdomen
  - words: mass
    kind: finding
    polarity: negated
    quality: palpable
  - words: Hemoglobin
    kind: laboratory
    value: 10.2 g/dl
    severity: severe
  - words: ferritin
    kind: laboratory
    quality: low
  - words: iron deficiency anemia
    kind: diagnosis
  - words: aspirin
    kind: drug
    dose: 75 mg
    frequency: daily
  - words: atorvastatin
    kind: drug
    dose: 40 mg
    frequency: at night
    severity: severe
  - words: allergies
    kind: allergy
    polarity: negated
