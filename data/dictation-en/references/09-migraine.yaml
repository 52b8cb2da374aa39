language: en
script: |
  This 34-year-old teacher describes throbbing headaches on the right side about six times a month, with nausea and
  photophobia. She has never had an aura or a seizure. Her sister has epilepsy. Her history includes asthma{#history}.
  The neurological examination is normal, with no papilledema. {command: new paragraph} The diagnosis is migraine
  without aura. She should take sumatriptan 50 mg at the onset of an attack. {delete: I have started propranolol. |
  delete that} For prevention I have started amitriptyline 10 mg at night {command: full stop} {add #history: Where I
  mention her asthma, also put hypothyroidism. | and hypothyroidism}
