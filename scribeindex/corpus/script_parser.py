"""Parses the script notation into a tree of text and marks, and reports each mistake with its line."""

import re
from dataclasses import dataclass, field
from typing import Literal, cast

from scribeindex.errors import Problems, unknown

MAX_DEPTH = 20

MarkKind = Literal["command", "delete", "correction", "passage", "place", "change", "add", "move"]

# For each mark: how many names it takes, how many parts, and an example.
_SHAPES: dict[str, tuple[int, int, str]] = {
    "command": (0, 1, "{command: words}"),
    "delete": (0, 2, "{delete: text | words}"),
    "correction": (0, 3, "{correction: discarded | cue | final}"),
    "change": (1, 2, "{change #name: words | new}"),
    "add": (1, 2, "{add #name: words | new}"),
    "move": (2, 1, "{move #what #where: words}"),
    "passage": (1, 1, "{#name: text}"),
    "place": (1, 0, "{#name}"),
}
_KEYWORDS = ("command", "delete", "correction", "change", "add", "move")
# The parts that hold an instruction's own words, or text that nobody speaks. No mark may stand in them.
_PLAIN_PARTS = {"command": (0,), "delete": (1,), "correction": (1,), "change": (0, 1), "add": (0, 1), "move": (0,)}
_SYMBOL = re.compile(r"\\[{}|\\]|\{(?:([^{}|:]*)(:|(?=\})))?|[|}]")
_HEAD = re.compile(r"\s*+(\w*+)((?:\s*+#[\w.-]++)*+)\s*")


@dataclass(eq=False)
class Mark:
    """One mark of a script, such as {command: …}, with its names and its parts."""

    kind: MarkKind
    names: list[str]
    line: int
    parts: list[list["str | Mark"]] = field(default_factory=list)

    def words(self, part: int) -> str:
        return " ".join("".join(node for node in self.parts[part] if isinstance(node, str)).split())


Node = str | Mark


def parse(script: str, problems: Problems) -> list[Node]:
    """Parse a script into text and marks. Mistakes go to `problems`, with their line in the script."""
    root: list[Node] = []
    # None stands for a mark that was already reported; its parts are read only to find its end.
    open_marks: list[tuple[Mark | None, list[list[Node]], int]] = [(None, [root], 1)]
    done, line = 0, 1
    for match in _SYMBOL.finditer(script):
        nodes = open_marks[-1][1][-1]
        nodes.append(script[done : match.start()])
        line += script.count("\n", done, match.start())
        symbol, done = match[0], match.end()
        if symbol[0] == "\\" or (symbol == "|" and len(open_marks) == 1):
            nodes.append(symbol[-1])
        elif symbol == "|":
            open_marks[-1][1].append([])
        elif symbol[0] == "{":
            if len(open_marks) > MAX_DEPTH:
                problems.add(f"marks are nested deeper than the limit of {MAX_DEPTH}", line=line)
                return []
            open_marks.append((_open(match[1], match[2] == ":", line, problems), [[]], line))
            line += symbol.count("\n")
        elif len(open_marks) == 1:
            problems.add("this } closes no mark; write \\} for the sign itself", line=line)
        else:
            mark, parts, _ = open_marks.pop()
            if mark and _close(mark, parts, problems):
                open_marks[-1][1][-1].append(mark)
    root.append(script[done:])
    for _, _, opened in open_marks[1:]:
        problems.add("this { is never closed with }", line=opened)
    return root


def _open(head: str | None, has_parts: bool, line: int, problems: Problems) -> Mark | None:
    match = _HEAD.fullmatch(head or "")
    if not match or not (match[1] or match[2]):
        problems.add("a mark starts like {command: …} or {#name}; write \\{ for the sign itself", line=line)
        return None
    if match[1] and match[1].lower() not in _KEYWORDS:
        problems.add(unknown("mark", match[1], _KEYWORDS), line=line)
        return None
    kind = match[1].lower() or ("passage" if has_parts else "place")
    return Mark(cast(MarkKind, kind), match[2].lower().replace("#", " ").split(), line)


def _close(mark: Mark, parts: list[list[Node]], problems: Problems) -> bool:
    names, count, example = _SHAPES[mark.kind]
    mark.parts = [] if mark.kind == "place" else parts
    if (len(mark.names), len(mark.parts)) != (names, count):
        problems.add(f"write this mark as {example}", line=mark.line)
        return False
    for index, part in enumerate(mark.parts):
        nested = any(isinstance(node, Mark) for node in part)
        if nested and index in _PLAIN_PARTS.get(mark.kind, ()):
            problems.add(f"part {index + 1} of {example} is plain words, and can hold no mark", line=mark.line)
            return False
        # A speaker may correct a value with no cue.
        if not nested and not mark.words(index) and (mark.kind, index) != ("correction", 1):
            problems.add(f"part {index + 1} of {example} is empty", line=mark.line)
            return False
    return True
