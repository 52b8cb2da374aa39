"""What a workspace stores: protocols, corpora, references, runs and verdicts."""
