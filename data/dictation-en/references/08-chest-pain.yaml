language: en
script: |
  A 58-year-old smoker arrived at 14:20 with central chest pain radiating to the left arm, which began two hours
  earlier. No syncope. Heart rate 102, blood pressure {correction: 150/90 | no, sorry, | 165/95}, oxygen saturation 96
  %. The lungs are clear. The ECG shows ST depression in the lateral leads. Troponin is 240 ng/l. {command: new
  paragraph} Impression {command: colon} acute coronary syndrome. {command: new paragraph} We gave aspirin 300 mg and
  ticagrelor 180 mg by mouth, and morphine {#morphine: 5 mg} intravenously. He is now free of pain. Angiography is
  planned for tomorrow morning. {change #morphine: The morphine dose I gave you was wrong, it should read 3 mg. | 3
  mg}
