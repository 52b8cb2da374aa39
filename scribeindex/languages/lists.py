"""Language data writes a list on one line: "one, two words, three"."""


def items(entry: str | None) -> list[str]:
    """The entries of such a list."""
    return [item.strip() for item in (entry or "").split(",") if item.strip()]
