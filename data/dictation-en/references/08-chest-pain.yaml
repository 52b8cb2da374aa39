language: en
script: |
  A 58-year-old smoker arrived at 14:20 with central chest pain radiating to the left arm, which began two hours
  earlier. No syncope. Heart rate 102, blood pressure {correction: 150/90 | no, sorry, | 165/95}, oxygen saturation 96
  %. The lungs are clear. The ECG shows ST depression in the lateral leads. Troponin is 240 ng/l. {command: new
  paragraph} Impression {command: colon} acute coronary syndrome. {command: new paragraph} We gave aspirin 300 mg and
  ticagrelor 180 mg by mouth, and morphine {#morphine: 5 mg} intravenously. He is now free of pain. Angiography is
  planned for tomorrow morning. {change #morphine: The morphine dose I gave you was wrong, it should read 3 mg. | 3
  mg}
facts:
  - words: 58-year-old
    kind: term
    value: 58-year-old
  - words: smoker
    kind: finding
  - words: pain
    occurrence: 1
    kind: finding
    site: chest
    quality: central
    time: two hours earlier
  - words: radiating
    kind: finding
    side: left
    site: arm
  - words: syncope
    kind: finding
    polarity: negated
  - words: Heart rate
    kind: vital
    value: '102'
    severity: severe
  - words: blood pressure
    kind: vital
    value: 165/95
    severity: severe
  - words: oxygen saturation
    kind: vital
    value: 96 %
    severity: severe
  - words: clear
    kind: quality
    site: lungs
  - words: ECG
    kind: procedure
  - words: ST depression
    kind: finding
    site: lateral leads
  - words: Troponin
    kind: laboratory
    value: 240 ng/l
    severity: severe
  - words: acute coronary syndrome
    kind: diagnosis
  - words: aspirin
    kind: drug
    dose: 300 mg
    route: by mouth
  - words: ticagrelor
    kind: drug
    dose: 180 mg
    route: by mouth
    severity: severe
  - words: morphine
    kind: drug
    dose: 3 mg
    route: intravenously
    severity: severe
  - words: pain
    occurrence: 2
    kind: finding
    polarity: negated
    time: now
  - words: Angiography
    kind: procedure
    time: tomorrow morning
  - words: arrived
    kind: term
    time: 14:20
