name: Urdu
