"""A Word document's body as it reads with every tracked change accepted."""

from collections.abc import Iterator
from pathlib import Path

from scribeindex.errors import InputError
from scribeindex.formats.markup import dialogue_without_labels
from scribeindex.formats.office import open_office_file, walk_xml
from scribeindex.formats.segments import NOTE
from scribeindex.model import Document

# Deleted text, formatting as it was before a change, a drawing's second copy, and reading aids.
_UNSEEN = {"del", "moveFrom", "rPrChange", "pPrChange", "trPrChange", "Fallback", "rt"}
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# The font Symbol shows "mg" as "µg", and a raised digit makes 10³ of 103.
_SYMBOL_FONT = str.maketrans("abcdefghiklmnpqrstwDW£³´»¬\xad®¯", "αβχδεφγηικλµνπθρστωΔΩ≤≥×≈←↑→↓")
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_PRIVATE_USE = {0xF000 + code: code for code in range(0x20, 0x100)}
_OFF = ("0", "false", "off")


class _Body:
    def __init__(self, path: Path) -> None:
        self.pieces: list[str] = []
        self.has_footnotes = False
        self._path = path
        self._open: list[str] = ["", "", ""]
        # The depth of the element that is being passed over.
        self._unseen_from: int | None = None
        self._run: dict[str, dict[str, str]] = {}
        # For each open paragraph. A deleted paragraph mark joins two paragraphs.
        self._endings: list[str] = []

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        grandparent, parent = self._open[-2:]
        self._open.append(name)
        if self._unseen_from:
            return
        if name in ("del", "moveFrom") and (grandparent, parent) == ("pPr", "rPr"):
            self._endings[-1:] = [""]
        elif name == "del" and parent == "trPr":
            self._unseen_from = len(self._open) - 2
        elif name in _UNSEEN:
            self._unseen_from = len(self._open)
        elif name == "p":
            self._endings.append("\n")
        elif name == "txbxContent":
            self.pieces.append("\n")
        elif name == "r":
            self._run = {}
        elif (grandparent, parent) == ("r", "rPr"):
            self._run[name] = attributes
        elif name == "altChunk":
            raise InputError("holds text that another program embedded; open it in Word and save it", self._path)
        elif parent == "r":
            self.has_footnotes |= name in ("footnoteReference", "endnoteReference")
            self._add(_symbol(attributes) if name == "sym" else _SIGNS.get(name, ""))

    def leave(self, name: str) -> None:
        if self._unseen_from == len(self._open):
            self._unseen_from = None
        elif name == "p" and self._endings and not self._unseen_from:
            self.pieces.append(self._endings.pop())
        self._open.pop()

    def text(self, text: str) -> None:
        if self._open[-1] == "t" and not self._unseen_from:
            if self._run.get("rFonts", {}).get("ascii") == "Symbol":
                text = text.translate(_PRIVATE_USE).translate(_SYMBOL_FONT)
            if self._run.get("vertAlign", {}).get("val") == "superscript":
                text = text.translate(_RAISED)
            self._add(text)

    def _add(self, text: str) -> None:
        if text and not self._is_on("vanish"):
            self.pieces.append(text)

    def _is_on(self, switch: str) -> bool:
        return switch in self._run and self._run[switch].get("val") not in _OFF


def _symbol(attributes: dict[str, str]) -> str:
    """Other fonts of symbols hold pictures, which are no words."""
    code = attributes.get("char", "")[-2:]
    is_letter = attributes.get("font") == "Symbol" and len(code) == 2 and not code.lower().strip("0123456789abcdef")
    return chr(max(int(code, 16), 0x20)).translate(_SYMBOL_FONT) if is_letter else " "


def read_word(path: Path) -> Iterator[Document]:
    body, parts = _Body(path), ["word/document.xml"]

    def note_main_part(_name: str, relation: dict[str, str]) -> None:
        if relation.get("Type", "").endswith("/officeDocument"):
            parts.append(relation.get("Target", "").lstrip("/"))

    with open_office_file(path) as archive:
        if "_rels/.rels" in archive.namelist():
            walk_xml(archive, "_rels/.rels", path, note_main_part)
        if parts[-1] not in archive.namelist() or not parts[-1].startswith("word/"):
            raise InputError("this is no Word document; open it and save it as .docx", path)
        walk_xml(archive, parts[-1], path, body.enter, body.leave, body.text)
    fields = {NOTE: "its footnotes and endnotes are not read"} if body.has_footnotes else {}
    yield Document(path.stem, dialogue_without_labels("".join(body.pieces).strip("\n")), path, fields=fields)
