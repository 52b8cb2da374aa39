"""Sends recordings to engines and texts to post-processors, and stores what they deliver."""
