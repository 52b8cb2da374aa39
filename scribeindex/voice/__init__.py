"""Audio for a corpus, from a synthetic voice or from people."""
