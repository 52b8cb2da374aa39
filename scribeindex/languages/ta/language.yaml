name: Tamil
