"""Releases: writing, freezing, verifying and comparing them. Nothing here can move a figure."""
