"""Reading text, JSON and YAML, with the file and line in every error."""

import json
import math
from collections.abc import Callable, Sequence
from io import StringIO
from pathlib import Path
from typing import Any, TypeVar

from charset_normalizer import from_bytes
from pydantic import BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from scribeindex.errors import InputError, Problem

MAX_FILE_BYTES = 256 * 2**20
MAX_NESTING = 50

Location = Sequence[str | int]


class Record(BaseModel):
    """Base of all stored formats: a misspelt key is an error, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


_Record = TypeVar("_Record", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB", path)
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from error
    # The shortest reading is the right one. The library's own favourite reads a short "38,5°C" as "38,5Â°C".
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    text = min(map(str, readings), key=len, default=None)
    if text is None or "\0" in text:
        raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8", path)
    return text


def parse_json(text: str, path: Path, line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg} (column {error.colno})", path, line + error.lineno - 1) from None
    except (RecursionError, ValueError) as error:
        raise InputError(f"not valid JSON: {error}", path, line) from None


class _AsWritten(SafeConstructor):
    """Leaves scalars as text for the record to convert, or version 1.10 would be 1.1 and the id 007 would be 7."""


for _kind in ("int", "float", "bool", "timestamp"):
    _AsWritten.add_constructor(f"tag:yaml.org,2002:{_kind}", SafeConstructor.construct_yaml_str)


def read_yaml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    yaml = YAML(typ="safe")
    yaml.Constructor = _AsWritten
    try:
        _refuse_deep_nesting(text, path)
        data = yaml.load(text)
    except MarkedYAMLError as error:
        raise InputError(f"not valid YAML: {error.problem}", path, error.problem_mark.line + 1) from None
    except YAMLError as error:
        raise InputError(f"not valid YAML: {str(error).splitlines()[0]}", path) from None
    if not isinstance(data, dict):
        raise InputError("expected lines of the form 'key: value'", path, 1)
    return data


def _refuse_deep_nesting(text: str, path: Path) -> None:
    # The C loader recurses without a limit, and would crash the process.
    depth = 0
    for event in YAML(typ="safe").parse(text):
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        if depth > MAX_NESTING:
            raise InputError(f"nested deeper than the limit of {MAX_NESTING} levels", path, event.start_mark.line + 1)


def yaml_text(data: Any) -> str:
    yaml = YAML()
    # A folded line would end in a space, which editors strip.
    yaml.width = MAX_FILE_BYTES
    yaml.indent(mapping=2, sequence=4, offset=2)
    stream = StringIO()
    yaml.dump(data, stream)
    return stream.getvalue()


def line_finder(path: Path) -> Callable[[Location], int]:
    """Gives the line of a value in a YAML or JSON file, or of its nearest parent if it is missing."""
    try:
        root = YAML(typ="safe").compose(read_text(path))
    except YAMLError:
        return lambda location: 1

    def find(location: Location) -> int:
        node: Node = root
        line = node.start_mark.line
        for step in location:
            if isinstance(node, MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
            elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        # The text of a block starts below its key.
        return int(line) + 1 + (isinstance(node, ScalarNode) and node.style in ("|", ">"))

    return find


def to_record(model: type[_Record], data: Any, path: Path) -> _Record:
    """Check `data`, which came from `path`, and report all of its mistakes at once."""
    known = model.model_fields.get("format")
    written = str(data.get("format")) if isinstance(data, dict) else ""
    if known and written.isdecimal() and int(written) > known.default:
        raise InputError(f"written in format {written} by a newer ScribeIndex; please upgrade", path)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        line_of = line_finder(path)
        wording = {"extra_forbidden": "unknown key", "missing": "missing"}
        problems = []
        for mistake in error.errors():
            cause = wording.get(mistake["type"], mistake["msg"].removeprefix("Value error, "))
            name = ".".join(str(step) for step in mistake["loc"] if isinstance(step, str))
            problems.append(Problem(f"{name}: {cause}" if name else cause, path, line_of(mistake["loc"])))
        raise InputError(problems) from None


def read_record(model: type[_Record], path: Path) -> _Record:
    return to_record(model, parse_json(read_text(path), path) if path.suffix == ".json" else read_yaml(path), path)
