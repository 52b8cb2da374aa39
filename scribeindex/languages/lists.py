"""Language data writes a list on one line: "one, two words, three"."""


def items(entry: str | None) -> list[str]:
    """The entries of a comma-separated list, stripped and without empty ones."""
    return [item.strip() for item in (entry or "").split(",") if item.strip()]
