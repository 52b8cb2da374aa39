space_ends_sentence: true
