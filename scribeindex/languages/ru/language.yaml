name: Russian
letters: {ё: е, Ё: е}
