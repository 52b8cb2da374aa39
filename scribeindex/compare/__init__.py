"""Compares an output with its reference, and gives every changed word one outcome."""
