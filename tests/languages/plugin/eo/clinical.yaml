morphology:
  inflection:
    - ['(?<=..[oa])j?n?$', '']
  derivation:
    - ['(?<=...)(?:[oaei]|[aiou]s)$', '']
formation:
  negating_prefixes: ne, sen
measures:
  periods: {day: "tago, tagoj"}
  dose_units: mg, µg
