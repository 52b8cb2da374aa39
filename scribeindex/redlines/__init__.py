"""Red lines, agreement between engines, and the audit of a reference."""
