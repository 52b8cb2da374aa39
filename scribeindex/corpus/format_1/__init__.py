"""The migration of verdicts of format 1, which held a hash of their case and none of its words."""
