language: en
script: |
  Seen at 32 weeks in her second pregnancy. Fetal movements are normal. No vaginal bleeding, headache or visual
  disturbance. Blood pressure was 152/98 on two readings {command: open bracket} left arm, seated {command: close
  bracket}. There is no proteinuria. Fetal heart rate 140 per minute. {command: new paragraph} Probable gestational
  hypertension. Start labetalol 100 mg {correction: once | no, | twice} daily and continue aspirin 150 mg at night.
  Check platelets and liver function today, and see her again on Monday.
facts:
  - words: pregnancy
    kind: finding
    time: 32 weeks
    value: second
  - words: Fetal movements
    kind: finding
    quality: normal
  - words: bleeding
    kind: finding
    polarity: negated
    site: vaginal
  - words: headache
    kind: finding
    polarity: negated
    site: head
  - words: visual disturbance
    kind: finding
    polarity: negated
  - words: Blood pressure
    kind: vital
    value: 152/98
  - words: arm
    kind: anatomy
    side: left
    quality: seated
  - words: proteinuria
    kind: finding
    polarity: negated
  - words: Fetal heart rate
    kind: vital
    value: 140 per minute
    severity: severe
  - words: hypertension
    kind: diagnosis
    quality: gestational
    uncertain: true
    severity: severe
  - words: labetalol
    kind: drug
    dose: 100 mg
    frequency: twice; daily
    action: Start
    severity: severe
  - words: aspirin
    kind: drug
    dose: 150 mg
    frequency: at night
    action: continue
    severity: severe
  - words: platelets
    kind: laboratory
    time: today
  - words: liver function
    kind: laboratory
    time: today
  - words: see her again
    kind: procedure
    time: Monday
