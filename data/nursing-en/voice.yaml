seed: 2
speed: 0.95
