language: en
script: |
  He returns six weeks after starting sertraline. His mood is a little better, although he still wakes early and has a
  poor appetite. He denies suicidal thoughts, and there are no hallucinations. He has not drunk alcohol since January.
  He describes himself as {command: open quote} running on empty {command: close quote}. {command: new paragraph}
  Moderate depression, in partial remission. Increase sertraline from 50 mg to 100 mg in the morning. Stop zopiclone.
  Review in {#review: four weeks}. {change #review: On second thought, change the review to two weeks. | two weeks}
