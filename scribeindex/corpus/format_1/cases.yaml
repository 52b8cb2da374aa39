# What went into the key of a case in format 1, beside the texts. It describes stored files, so it never changes.

# A rule's name could end in ", listed class".
rules:
  replaced: [concept changed]
  replaced_with_more: ["concept changed, polarity changed", "concept changed, value changed"]
  lost: [fact lost]
  invented: [fact invented]
  turned: [opposite, side]
# These rules were named "FEATURE changed", "FEATURE lost" and "FEATURE added".
common_features: [polarity, side, person]
rare_features: [dose, frequency, route, action, value, time, site, quality, uncertain]

# The concepts of facts that had no name in the lexicon: for a number, and by how their word begins.
unnamed_concepts:
  number: [(dose), (number), (frequency), (time), (age)]
  allerg: [allergy]

audit_flaws: [language, shift, condensed, register]

# Where a sentence has several changes, these words tell which one a feature's rule was about.
cues:
  polarity: >-
    no not never none nothing neither nor without nil cannot denies denied yes yeah
    kein keine keinen keinem keiner keines keinerlei nicht nichts nie niemals ohne weder nein ja
  side: left right both bilateral links rechts linke linken linker linkes linkem rechte rechten rechter rechtes rechtem
