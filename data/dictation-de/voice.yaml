seed: 3
speed: 1.15
