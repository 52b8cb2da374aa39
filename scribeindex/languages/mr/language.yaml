name: Marathi
