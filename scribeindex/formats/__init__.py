"""Users' files, turned into documents."""
