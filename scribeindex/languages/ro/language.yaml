name: Romanian
letters: {ş: ș, Ş: ș, ţ: ț, Ţ: ț}
