"""wordfreq's data, read from its files. Importing the package would add a tenth of a second to every command."""

import gzip
from functools import cache
from importlib.metadata import distribution
from itertools import chain
from pathlib import Path
from typing import Any

import msgpack


def wordfreq_table(name: str) -> Any:
    """One of wordfreq's msgpack data files, unpacked."""
    path = Path(str(distribution("wordfreq").locate_file(f"wordfreq/data/{name}.msgpack.gz")))
    return msgpack.unpackb(gzip.decompress(path.read_bytes()), strict_map_key=False)


@cache
def common_words(code: str) -> list[str]:
    """The words that occur at least once in a million, in lower case and the commonest first."""
    _header, *bands = wordfreq_table(f"small_{code}")
    return list(chain.from_iterable(bands))
