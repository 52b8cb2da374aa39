language: en
script: |
  This 34-year-old teacher describes throbbing headaches on the right side about six times a month, with nausea and
  photophobia. She has never had an aura or a seizure. Her sister has epilepsy. Her history includes asthma{#history}.
  The neurological examination is normal, with no papilledema. {command: new paragraph} The diagnosis is migraine
  without aura. She should take sumatriptan 50 mg at the onset of an attack. {delete: I have started propranolol. |
  delete that} For prevention I have started amitriptyline 10 mg at night {command: full stop} {add #history: Where I
  mention her asthma, also put hypothyroidism. | and hypothyroidism}
facts:
  - words: 34-year-old
    kind: term
    value: 34-year-old
  - words: headaches
    kind: finding
    side: right
    site: head
    quality: throbbing
    time: six times a month
  - words: nausea
    kind: finding
  - words: photophobia
    kind: finding
  - words: aura
    occurrence: 1
    kind: finding
    polarity: negated
  - words: seizure
    kind: finding
    polarity: negated
  - words: epilepsy
    kind: diagnosis
    person: sister
  - words: asthma
    kind: diagnosis
  - words: hypothyroidism
    kind: diagnosis
  - words: neurological examination
    kind: procedure
    quality: normal
  - words: papilledema
    kind: finding
    polarity: negated
  - words: migraine
    kind: diagnosis
    quality: without aura
  - words: sumatriptan
    kind: drug
    dose: 50 mg
    frequency: at the onset of an attack
  - words: amitriptyline
    kind: drug
    dose: 10 mg
    frequency: at night
    action: started
