seed: 1
speed: 0.95
