"""Reads and checks a submission to CLEF eHealth 2015 task 1a: a ZIP with descriptions and trn files."""

import re
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Literal, NamedTuple, get_args

from scribeindex.corpus.methods import MAX_METHODS, Method, check_limits, check_words, read_methods, with_categories
from scribeindex.corpus.runs import Category
from scribeindex.corpus.workspace import Corpus
from scribeindex.errors import InputError, Problems, listing
from scribeindex.formats.archives import open_zip
from scribeindex.formats.files import decode_text, lines_of
from scribeindex.formats.folders import Notify, id_key
from scribeindex.formats.limits import check_length
from scribeindex.model import Document
from scribeindex.sclite.transcripts import parse_trn

MAX_BYTES = 50 * 2**20
TEAM_FILE, METHODS_FILE = "team.txt", "methods.txt"

Part = Literal["train", "test"]
PARTS: tuple[Part, ...] = get_args(Part)
_OUTPUTS_FILE = re.compile(r"(train|test)_([1-9][0-9]{0,2})\.txt")
_LEFT_BY_SYSTEMS = re.compile(r"(?:.*/)?(?:__macosx/.*|\.ds_store|thumbs\.db|desktop\.ini|\._[^/]*)")
_SET_LETTER = re.compile(r"_[a-z]+$")


class Submission(NamedTuple):
    """A checked submission: its methods and their outputs."""

    methods: list[Method]
    # By part and method. Where the part's corpus is known, by the ids of its recordings.
    outputs: dict[tuple[Part, int], dict[str, Document]]


def trn_id(recording: str) -> str:
    """sclite takes the speaker from before a "-" or "_", so a bare number becomes the task's "100_V"."""
    identifier = re.sub(r"[\s()]", "_", recording)
    return identifier if re.search("[-_]", identifier) else f"{identifier}_V"


def read_submission(
    path: Path, corpora: Mapping[Part, Corpus], categories: Mapping[int, Category], notify: Notify
) -> Submission:
    """Unpack a submission's ZIP file, and check it."""
    with open_zip(path, MAX_BYTES) as archive:
        members = {member.filename: archive.read(member) for member in archive.infolist() if not member.is_dir()}
    return check_submission(members, path, corpora, categories, notify)


def check_submission(
    members: Mapping[str, bytes],
    path: Path,
    corpora: Mapping[Part, Corpus],
    categories: Mapping[int, Category],
    notify: Notify,
) -> Submission:
    """Check a submission's files. Raises one error that names every problem. `categories` override the team's own."""
    problems = Problems()
    files = _files(members, path, problems)
    numbers = sorted({int(match[2]) for name in files if (match := _OUTPUTS_FILE.fullmatch(name))})
    due = [TEAM_FILE, METHODS_FILE, *(f"{part}_{number}.txt" for number in numbers or [1] for part in PARTS)]
    if missing := [name for name in due if name not in files]:
        problems.add(f"lacks {listing(missing)}", path)
    if beyond := [str(number) for number in numbers if number > MAX_METHODS]:
        problems.add(f"has files of method {listing(beyond)}; the limit is {MAX_METHODS} methods, from 1", path)
    if spare := [str(number) for number in categories if number not in numbers]:
        problems.add(f"has no method {listing(spare)}, for which a category is given", path)
    texts = {}
    for name, data in files.items():
        with problems.gather():
            texts[name] = "\n".join(lines_of(decode_text(data, path / name)))

    if TEAM_FILE in texts:
        check_words(texts[TEAM_FILE], "the team", path / TEAM_FILE, None, problems)
    methods = []
    if METHODS_FILE in texts and numbers:
        methods = with_categories(read_methods(texts[METHODS_FILE], numbers, path / METHODS_FILE, problems), categories)
        check_limits(methods, path / METHODS_FILE, problems)
    outputs = {}
    for part in PARTS:
        names = {number: name for number in numbers if (name := f"{part}_{number}.txt") in texts}
        lines = {number: _documents(texts[name], path / name, problems) for number, name in names.items()}
        # Without the corpus, the methods' files must at least agree with each other.
        seen = {id_key(document.id): document.id for documents in lines.values() for document in documents}
        ids = [each.id for each in corpora[part].manifest.recordings] if part in corpora else list(seen.values())
        for number, documents in lines.items():
            outputs[part, number] = _by_recording(documents, ids, path / names[number], problems)
    problems.raise_if_any()
    if unstated := [str(method.number) for method in methods if not method.category]:
        notify(f"{path / METHODS_FILE}: method {listing(unstated)} names no category, and counts as an engine")
    return Submission(methods, outputs)


def _files(members: Mapping[str, bytes], path: Path, problems: Problems) -> dict[str, bytes]:
    """By their names in small letters. They may all stand in one folder, as they do when a folder is packed."""
    names = {member: PureWindowsPath(member.lower()) for member in members}
    names = {member: name for member, name in names.items() if not _LEFT_BY_SYSTEMS.fullmatch(name.as_posix())}
    folders = {name.parent for name in names.values()}
    files = {}
    for member, name in names.items():
        if name.name not in (TEAM_FILE, METHODS_FILE) and not _OUTPUTS_FILE.fullmatch(name.name):
            due = f"{TEAM_FILE}, {METHODS_FILE}, train_N.txt and test_N.txt"
            problems.add(f"holds '{member}', but a submission has only {due}", path)
        elif name.name in files:
            problems.add(f"holds {name.name} twice, also as '{member}'", path)
        else:
            files[name.name] = members[member]
    if len(folders) > 1:
        problems.add(f"its files stand in several folders: {listing(sorted(f'{each}/' for each in folders))}", path)
    return files


def _documents(text: str, path: Path, problems: Problems) -> list[Document]:
    documents, faulty = [], []
    for number, line in enumerate(text.split("\n"), 1):
        unread: list[str] = []
        try:
            utterances = parse_trn(f"{line}\n", path, unread.append)
        except InputError:
            faulty.append(number)
            continue
        if unread:
            faulty.append(number)
        for utterance in utterances:
            with problems.gather():
                check_length(utterance.text, path, number)
            documents.append(Document(utterance.id.strip(), utterance.text.strip(), path, number))
    if faulty:
        others = f"; likewise line {listing(map(str, faulty[1:]))}" if faulty[1:] else ""
        problems.add(f"a line must hold the words and end in its id, as in 'no fever (100_V)'{others}", path, faulty[0])
    elif not documents:
        problems.add("holds no document", path)
    return documents


def _by_recording(documents: list[Document], ids: list[str], path: Path, problems: Problems) -> dict[str, Document]:
    """An id may carry the letter of its set: "100_V" and "100_T" are the recording "100"."""
    recordings = {id_key(trn_id(each)): each for each in ids} | {id_key(each): each for each in ids}
    found: dict[str, Document] = {}
    strays, twice = [], []
    for document in documents:
        key = id_key(document.id)
        if not (recording := recordings.get(key) or recordings.get(_SET_LETTER.sub("", key))):
            strays.append(document)
        elif found.setdefault(recording, document) is not document:
            twice.append(document)
    for wrong, cause in ((strays, "not an id of the corpus"), (twice, "an id that stands in an earlier line too")):
        if wrong:
            problems.add(f"{cause}: {listing(document.id for document in wrong)}", path, wrong[0].line)
    if documents and (missing := [trn_id(each) for each in ids if each not in found]):
        problems.add(f"no line for {listing(missing)}; for an empty output write the id alone", path)
    return found
