"""One script gives the spoken text, the transcript, the target and the instructions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from scribeindex.corpus.script_parser import Mark, MarkKind, Node, parse
from scribeindex.errors import Problems, unknown
from scribeindex.languages import items, load
from scribeindex.model import Span

_CLOSING = tuple(",.;:!?)]”")
_GROUPS = {"command": "commands", "delete": "commands", "correction": "self_corrections"}


@dataclass(frozen=True, slots=True)
class Instruction:
    """A spoken command, self-correction or edit instruction, with its spans in the spoken text and the target."""

    kind: MarkKind
    # In the spoken text: the instruction's own words; what it discards, replaces or moves; and where its result
    # belongs, which for a self-correction is the final value.
    words: Span
    old: Span | None
    new: Span
    # In the target: its result. None if another instruction took that away.
    effect: Span | None
    # In the target: the place that a moved span has left.
    origin: int | None = None

    @property
    def group(self) -> str:
        return _GROUPS.get(self.kind, "edits")


@dataclass(frozen=True, slots=True)
class Texts:
    """A reference's three texts: all that is spoken, the transcript without commands, and the finished target."""

    spoken: str
    transcript: str
    target: str
    instructions: tuple[Instruction, ...] = ()


@cache
def command_list(language: str) -> dict[str, str]:
    """A language's spoken commands, each with the text that it puts into the document."""
    commands = load(language, "commands.yaml").get("commands", {})
    return {words.casefold(): effect for effect, entry in commands.items() for words in items(entry)}


def read_script(script: str, language: str) -> Texts:
    """Derive the three texts and the instructions from a script. Raises one error that names every problem."""
    problems = Problems()
    tree = parse(script, problems)
    marks = list(_marks(tree))
    _check_commands(marks, language, problems)
    # A mark that could not be read may have held a name.
    named = {} if problems else _check_names(marks, problems)
    problems.raise_if_any()

    spoken, transcript = _SpokenWriter(with_commands=True), _SpokenWriter(with_commands=False)
    spoken.write(tree)
    transcript.write(tree)
    target = _TargetWriter(marks, named, command_list(language))
    target.write(tree)
    for mark in marks:
        if mark.kind == "move" and target.moves[mark.names[0]] is mark and mark not in target.effects:
            problems.add(f"#{mark.names[1]} is inside text that is moved, changed or discarded", line=mark.line)
    problems.raise_if_any()
    instructions = tuple(
        Instruction(
            mark.kind, *_spoken_spans(mark, named, spoken.spans), target.effects.get(mark), target.origins.get(mark)
        )
        for mark in marks
        if mark.kind not in ("passage", "place")
    )
    return Texts(spoken.text(), transcript.text(), target.text(), instructions)


def _marks(nodes: list[Node]) -> Iterator[Mark]:
    for node in nodes:
        if isinstance(node, Mark):
            for part in node.parts:
                yield from _marks(part)
            yield node


def _check_commands(marks: list[Mark], language: str, problems: Problems) -> None:
    commands = command_list(language)
    for mark in marks:
        if mark.kind == "command" and _command_key(mark) not in commands:
            cause = unknown("command", _command_key(mark), commands)
            problems.add(cause if commands else f"there is no command list for '{language}'", line=mark.line)


def _command_key(mark: Mark) -> str:
    return mark.words(0).casefold().replace("-", " ").strip(".,")


def _check_names(marks: list[Mark], problems: Problems) -> dict[str, Mark]:
    named: dict[str, Mark] = {}
    for mark in marks:
        if mark.kind in ("passage", "place") and named.setdefault(mark.names[0], mark) is not mark:
            problems.add(f"#{mark.names[0]} names two things; give each its own name", line=mark.line)
    needs = {"change": ["passage"], "add": ["place"], "move": ["passage", "place"]}
    for mark in marks:
        for name, kind in zip(mark.names, needs.get(mark.kind, ()), strict=False):
            if name not in named:
                problems.add(unknown("name", f"#{name}", [f"#{other}" for other in named]), line=mark.line)
            elif named[name].kind != kind and mark.kind != "add":
                example = f"{{#{name}: text}}" if kind == "passage" else f"{{#{name}}}"
                problems.add(f"{mark.kind} needs #{name} to be a {kind}, written {example}", line=mark.line)
    return named


def _spoken_spans(mark: Mark, named: dict[str, Mark], spans: dict[Mark, list[Span]]) -> tuple[Span, Span | None, Span]:
    own = spans[mark]
    if mark.kind == "command":
        return own[0], None, (own[0][1], own[0][1])
    if mark.kind == "delete":
        return own[1], own[0], (own[1][1], own[1][1])
    if mark.kind == "correction":
        return own[1], own[0], own[2]
    place = spans[named[mark.names[-1]]][0][1]
    return own[0], None if mark.kind == "add" else spans[named[mark.names[0]]][0], (place, place)


class _Writer:
    """Joins fragments with single spaces, and none in front of closing punctuation or around a line break."""

    def __init__(self) -> None:
        self._fragments: list[str] = []
        self._length = 0
        self._starts: list[int] = []
        self._space = False
        self._attached = True

    def text(self) -> str:
        return "".join(self._fragments)

    def put(self, text: str) -> None:
        self._space |= text[:1].isspace()
        if words := " ".join(text.split()):
            self._append(words, self._space and not self._attached and not words.startswith(_CLOSING))
            self._space = text[-1].isspace()

    def put_effect(self, effect: str) -> None:
        self._append(effect.lstrip(" ") if "\n" in effect else effect.strip(), effect[0] == " " and not self._attached)
        self._space = effect[-1] == " " and "\n" not in effect
        self._attached = not self._space

    def _append(self, text: str, after_space: bool) -> None:
        self._starts.append(self._length + after_space)
        self._fragments.append(f" {text}" if after_space else text)
        self._length += len(self._fragments[-1])
        self._attached = False

    def bookmark(self) -> int:
        return len(self._starts)

    def span_since(self, bookmark: int) -> Span:
        return (self._starts[bookmark] if bookmark < len(self._starts) else self._length), self._length


def _trimmed(part: list[Node]) -> list[Node]:
    """The spaces just inside a mark belong to the notation, not to the text."""
    nodes = list(part)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if nodes and isinstance(node := nodes[end], str):
            nodes[end] = strip(node)
    return nodes


class _SpokenWriter(_Writer):
    """Writes the spoken text or, without commands, the transcript."""

    def __init__(self, with_commands: bool) -> None:
        super().__init__()
        self._with_commands = with_commands
        self.spans: dict[Mark, list[Span]] = {}

    def write(self, nodes: list[Node]) -> None:
        for node in nodes:
            if isinstance(node, str):
                self.put(node)
                continue
            apart = "" if node.kind in ("passage", "place") else " "
            said = node.parts[:1] if node.kind in ("change", "add") else node.parts or [[]]
            if node.kind in ("command", "delete") and not self._with_commands:
                said = said[:-1]
            self.spans[node] = []
            for part in said:
                self.put(apart)
                bookmark = self.bookmark()
                self.write(_trimmed(part))
                self.spans[node].append(self.span_since(bookmark))
            self.put(apart)


class _TargetWriter(_Writer):
    """Writes the target, with every instruction carried out."""

    def __init__(self, marks: list[Mark], named: dict[str, Mark], commands: dict[str, str]) -> None:
        super().__init__()
        self._named, self._commands = named, commands
        self.effects: dict[Mark, Span] = {}
        self.origins: dict[Mark, int] = {}
        # Of several changes or moves of one span, the last one holds.
        self._changes = {mark.names[0]: mark for mark in marks if mark.kind == "change"}
        self.moves = {mark.names[0]: mark for mark in marks if mark.kind == "move"}
        self._arrivals: dict[str, list[Mark]] = {}
        for mark in marks:
            if mark.kind == "add" or (mark.kind == "move" and self.moves[mark.names[0]] is mark):
                self._arrivals.setdefault(mark.names[-1], []).append(mark)

    def write(self, nodes: list[Node]) -> None:
        for node in nodes:
            bookmark = self.bookmark()
            if isinstance(node, str):
                self.put(node)
            elif node.kind in ("passage", "place"):
                if node.names[0] in self.moves:
                    self.origins[self.moves[node.names[0]]] = self.span_since(bookmark)[0]
                else:
                    self._write_named(node)
            elif node.kind in ("command", "delete", "correction"):
                if node.kind == "command":
                    self.put_effect(self._commands[_command_key(node)])
                elif node.kind == "correction":
                    self.write(_trimmed(node.parts[2]))
                self.effects[node] = self.span_since(bookmark)

    def _write_named(self, mark: Mark) -> None:
        bookmark = self.bookmark()
        if change := self._changes.get(mark.names[0]):
            self.put(change.words(1))
            self.effects[change] = self.span_since(bookmark)
        elif mark.parts:
            self.write(_trimmed(mark.parts[0]))
        for arrival in self._arrivals.get(mark.names[0], ()):
            self.put(" ")
            bookmark = self.bookmark()
            if arrival.kind == "add":
                self.put(arrival.words(1))
            else:
                self._write_named(self._named[arrival.names[0]])
            self.effects[arrival] = self.span_since(bookmark)
            self.put(" ")
