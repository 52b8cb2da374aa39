name: Azerbaijani
letters: {I: ı}
