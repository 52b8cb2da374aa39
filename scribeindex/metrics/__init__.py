"""The built-in metrics, one module each, and the pair that they all share."""
