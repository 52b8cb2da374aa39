"""Lists that spill to a temporary file, for jobs that fill many side by side and then read them one at a time."""

import os
import pickle
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Generic, TypeVar

_Item = TypeVar("_Item")
# So many items of a list are pickled together, which stores what they share only once.
_BATCH = 50
_BYTES_IN_MEMORY = 8_000_000


class Spool(Generic[_Item]):
    """Numbered lists that only grow."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._offsets: dict[int, list[int]] = defaultdict(list)
        self._waiting: dict[int, list[_Item]] = defaultdict(list)

    def append(self, number: int, item: _Item) -> None:
        self._waiting[number].append(item)
        if len(self._waiting[number]) == _BATCH:
            self._offsets[number].append(self._file.seek(0, os.SEEK_END))
            pickle.dump(self._waiting.pop(number), self._file)

    def items(self, number: int) -> Iterator[_Item]:
        """One list's items, in the order in which they came."""
        for offset in self._offsets[number]:
            self._file.seek(offset)
            yield from pickle.load(self._file)
        yield from self._waiting[number]


@contextmanager
def open_spool() -> Iterator[Spool[Any]]:
    """An empty spool. Its file has no name, and is gone afterwards."""
    with SpooledTemporaryFile(_BYTES_IN_MEMORY) as file:
        yield Spool(file)
