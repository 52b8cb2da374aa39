name: Polish
