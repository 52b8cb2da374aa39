name: Cantonese
simplify_han: true
