# Model-written. Red lines for a recording in any language, with the keys of red_lines.yaml.
# Engines write these into silence whatever is spoken around it.
stock: >-
  thanks for watching, thank you for watching, thank you so much for watching, please subscribe, like and subscribe,
  subscribe to my channel, subtitles by, see you in the next video, amara org
