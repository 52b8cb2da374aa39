"""Text to tokens, and tokens to alignments."""
