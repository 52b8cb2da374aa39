name: Swahili
