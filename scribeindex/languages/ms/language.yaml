name: Malay
