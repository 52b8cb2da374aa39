"""What became of spoken instructions, and the work that an output leaves."""
