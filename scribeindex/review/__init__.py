"""People's review of findings: the queue, deciding a case, and the verdicts that no longer apply."""
