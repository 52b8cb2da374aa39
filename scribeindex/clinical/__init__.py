"""Clinical facts: found in text by rules, and matched between a reference and an output."""
