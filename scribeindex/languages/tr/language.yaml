name: Turkish
letters: {I: ı}
