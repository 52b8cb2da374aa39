seed: 5
speed: 0.95
