seed: 4
speed: 0.95
