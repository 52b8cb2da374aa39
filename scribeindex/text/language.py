"""What `clinical/` still imports from here. It goes with those imports."""

from scribeindex.languages import items, language_code
from scribeindex.storage import packaged_yaml

__all__ = ["items", "language_code", "packaged_yaml"]
