name: Italian
