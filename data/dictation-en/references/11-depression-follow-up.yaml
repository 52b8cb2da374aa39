language: en
script: |
  He returns six weeks after starting sertraline. His mood is a little better, although he still wakes early and has a
  poor appetite. He denies suicidal thoughts, and there are no hallucinations. He has not drunk alcohol since January.
  He describes himself as {command: open quote} running on empty {command: close quote}. {command: new paragraph}
  Moderate depression, in partial remission. Increase sertraline from 50 mg to 100 mg in the morning. Stop zopiclone.
  Review in {#review: four weeks}. {change #review: On second thought, change the review to two weeks. | two weeks}
facts:
  - words: sertraline
    occurrence: 1
    kind: drug
    time: six weeks
    action: starting
  - words: mood
    kind: finding
    quality: a little better
  - words: appetite
    kind: finding
    quality: poor
  - words: suicidal thoughts
    kind: finding
    polarity: negated
  - words: hallucinations
    kind: finding
    polarity: negated
  - words: alcohol
    kind: finding
    polarity: negated
    time: since January
  - words: depression
    kind: diagnosis
    quality: Moderate
    severity: severe
  - words: remission
    kind: finding
    quality: partial
  - words: sertraline
    occurrence: 2
    kind: drug
    dose: 50 mg; 100 mg
    frequency: in the morning
    action: Increase
    severity: severe
  - words: zopiclone
    kind: drug
    action: Stop
    severity: severe
  - words: Review
    kind: procedure
    time: in two weeks
  - words: wakes early
    kind: finding
  - words: running on empty
    kind: finding
