"""Reads one text into mentions and facts."""
