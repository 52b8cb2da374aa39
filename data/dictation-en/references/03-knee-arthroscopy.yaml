language: en
script: |
  Operation note. {command: new line} Arthroscopy of the left knee with partial medial meniscectomy.{#start} {command:
  new paragraph} Under general anesthesia, the tourniquet was inflated to 280 mmHg. Standard portals were made. There
  was a flap tear of the posterior horn of the medial meniscus, which was trimmed to a stable rim. The cruciate
  ligaments were intact. No loose bodies were seen. The portals were closed with nylon. {#antibiotic: Cefazolin 2 g
  was given intravenously before the incision.} {move #antibiotic #start: Put that last sentence up top, right after
  the name of the procedure.} {command: new paragraph} Full weight bearing from today. Naproxen 500 mg twice daily for
  one week. Sutures out in {correction: 7 | make that | 12} days.
