leading_abbreviations: ĉ, ekz, prof
trailing_abbreviations: ktp
openers: la, ne, neniu, ŝi, li, mi, ni
