language: en
script: |
  Operation note. {command: new line} Arthroscopy of the left knee with partial medial meniscectomy.{#start} {command:
  new paragraph} Under general anesthesia, the tourniquet was inflated to 280 mmHg. Standard portals were made. There
  was a flap tear of the posterior horn of the medial meniscus, which was trimmed to a stable rim. The cruciate
  ligaments were intact. No loose bodies were seen. The portals were closed with nylon. {#antibiotic: Cefazolin 2 g
  was given intravenously before the incision.} {move #antibiotic #start: Put that last sentence up top, right after
  the name of the procedure.} {command: new paragraph} Full weight bearing from today. Naproxen 500 mg twice daily for
  one week. Sutures out in {correction: 7 | make that | 12} days.
facts:
  - words: Arthroscopy
    kind: procedure
    side: left
    site: knee
    severity: severe
  - words: meniscectomy
    kind: procedure
    quality: partial; medial
    severity: severe
  - words: Cefazolin
    kind: drug
    time: before the incision
    dose: 2 g
    route: intravenously
  - words: general anesthesia
    kind: procedure
  - words: tourniquet
    kind: procedure
    value: 280 mmHg
  - words: tear
    kind: finding
    site: posterior horn; meniscus
    quality: flap; medial
  - words: trimmed
    kind: procedure
    quality: stable rim
  - words: intact
    kind: quality
    site: cruciate ligaments
  - words: loose bodies
    kind: finding
    polarity: negated
  - words: weight bearing
    kind: procedure
    quality: Full
    time: from today
  - words: Naproxen
    kind: drug
    time: for one week
    dose: 500 mg
    frequency: twice; daily
    severity: severe
  - words: Sutures
    kind: procedure
    time: in 12 days
    action: out
  - words: portals
    occurrence: 1
    kind: procedure
    quality: Standard
  - words: closed
    kind: procedure
    site: portals
    quality: nylon
