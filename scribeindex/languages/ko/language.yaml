name: Korean
