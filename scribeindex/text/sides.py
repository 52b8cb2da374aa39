"""The two sides that a Python program gives, as strings, lists, dicts or Series, and how their texts pair up."""

import os
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from scribeindex.errors import InputError, counted, listing

# A pandas Series is an Iterable, and its index holds the ids.
Texts = str | Iterable[str] | Mapping[Any, str]

_FILE_NAME = re.compile(r".+\.(txt|jsonl?|ya?ml|[ct]sv|srt|vtt|trn|ctm|stm|docx|odt|rtf|pdf|xlsx|md|textgrid)", re.I)
_PATH_START = re.compile(r"(\.{1,2}|~|[A-Za-z]:)[/\\]|/\w+/")
_MAX_PATH = 1000


class InputSide(NamedTuple):
    """The references or the outputs that a caller passed, as a list, with the argument's name for error messages."""

    name: str
    items: list[Any]
    # A dict's keys or a Series's index.
    keys: list[Hashable] | None = None
    # The order of a dict or a folder says nothing. That of a Series does.
    is_ordered: bool = True

    def place(self, index: int) -> str:
        return f"{self.name}[{self.keys[index] if self.keys else index!r}]"


def side_of(name: str, given: Any) -> InputSide:
    """Wraps a string, list, dict or Series. Raises an InputError for a path, a whole table or any other type."""
    if isinstance(given, str):
        if looks_like_a_path(given):
            raise InputError(_path_as_text(name, given))
        return InputSide(name, [given])
    if hasattr(given, "columns"):
        raise InputError(f'{name} is a whole table; give one of its columns, such as frame["text"]')
    if isinstance(given, set | frozenset | bytes) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a string, a list, a dict or a Series, not {type(given).__name__}")
    if isinstance(given, Mapping):
        side = InputSide(name, list(given.values()), list(given), is_ordered=False)
    else:
        side = InputSide(name, list(given), list(given.keys()) if hasattr(given, "keys") else None)
    # The first stands for all, as in what `glob` returns. To look at each would slow a plain WER down.
    if side.items and isinstance(first := side.items[0], str) and looks_like_a_path(first) and os.path.exists(first):  # noqa: PTH110
        raise InputError(_path_as_text(side.place(0), first))
    return side


def looks_like_a_path(text: str) -> bool:
    """Whether a string seems to be a file's path and not a transcript.

    Such a string is refused and never read, so that no transcript can make us open a file.
    """
    if len(text) > _MAX_PATH or "\n" in text or not any(map(str.isalpha, text)):
        return False
    is_file_name = bool(_FILE_NAME.fullmatch(text))
    if " " not in text and (is_file_name or _PATH_START.match(text)):
        return True
    return (is_file_name or "/" in text[1:] or "\\" in text[1:]) and os.path.exists(text)  # noqa: PTH110


def refuse_folder_names(references: Any, outputs: Any) -> None:
    """Raises an InputError if the two arguments name two existing folders. One such name alone may be speech."""
    names = [each for each in (references, outputs) if isinstance(each, str) and 0 < len(each) < _MAX_PATH]
    if len(set(names)) == 2 and all(map(os.path.isdir, names)) and all(name.strip("./") for name in names):
        raise InputError(_path_as_text("references", references))


def _path_as_text(name: str, text: str) -> str:
    return f"{name} is the path {text!r}, and a string is scored as speech; give pathlib.Path({text!r}) to score()"


def in_order_of(references: InputSide, other: InputSide) -> list[Any]:
    """The items of `other`, each at the place of its reference."""
    if references.keys is not None and other.keys is not None:
        return other.items if references.keys == other.keys else _by_key(references, other)
    if len(references.items) != len(other.items):
        sizes = counted(len(references.items), "reference"), counted(len(other.items), "text")
        raise InputError(f"{sizes[0]} cannot be paired with {sizes[1]} in {other.name}")
    if len(other.items) > 1 and not (references.is_ordered and other.is_ordered):
        keyed, plain = (references, other) if other.keys is None else (other, references)
        raise InputError(f"{keyed.name} have ids and {plain.name} have none; give both by id, or both as lists")
    return other.items


def _by_key(references: InputSide, other: InputSide) -> list[Any]:
    ids, other_ids = ([str(key) for key in side.keys or ()] for side in (references, other))
    for side, names in ((references, ids), (other, other_ids)):
        if twice := [name for name, times in Counter(names).items() if times > 1]:
            raise InputError(f"these ids stand more than once in {side.name}: {listing(twice)}")
    by_id, known = dict(zip(other_ids, other.items, strict=True)), set(ids)
    missing, spare = [name for name in ids if name not in by_id], [name for name in by_id if name not in known]
    causes = [f"nothing for {listing(missing)}"] if missing else []
    causes += [f"no reference for {listing(spare)}"] if spare else []
    if causes:
        raise InputError(f"{other.name}: {'; '.join(causes)}. Texts pair up by a dict's keys or a Series's index")
    return [by_id[name] for name in ids]


def no_text(side: InputSide, index: int) -> InputError:
    """The error for an item that is not a string, with a hint at the remedy."""
    hint = "give \"\" for an empty text, as with fillna('')"
    if isinstance(side.items[index], os.PathLike):
        hint = "files are read by score()"
    return InputError(f"{side.place(index)} is {side.items[index]!r:.40}, not a string; {hint}")


def paired_texts(references: Texts, outputs: Texts) -> tuple[Sequence[str], Sequence[str]]:
    """The references and the outputs as parallel lists of strings, paired by key if both have keys, else by order."""
    refuse_folder_names(references, outputs)
    sides = side_of("references", references), side_of("outputs", outputs)
    for side in sides:
        if not all(issubclass(kind, str) for kind in set(map(type, side.items))):
            raise no_text(side, next(index for index, text in enumerate(side.items) if not isinstance(text, str)))
    return sides[0].items, in_order_of(*sides)
