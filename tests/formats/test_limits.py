"""Past a limit comes a refusal, and no input brings out any error but our own."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formats.samples import PACKED, TIMED, UNTIMED, archive, docx, read, word_xml
from scribeindex.corpus.names import check_name, safe_name
from scribeindex.corpus.script import read_script
from scribeindex.errors import InputError
from scribeindex.formats import limits
from scribeindex.formats.archives import open_zip
from scribeindex.text.profiles import get_profile
from support import write

ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)) + "text: *a12"
PIECES = [
    *'{}[]()<>"|/\\;:,.-*@#&\t\n\r 0ä',
    "-->",
    "1e999",
    "nan",
    "null",
    "9" * 400,
    "\\ud800",
    "<ALT>",
    "\u2028",
    "²",
]
MARKS = "{ } | \\ #a #b : {#a} {#a: {#b: {command: {delete: {correction: {change {add {move Punkt streich das 5 mg"
NUMBERS = """0 1 12 31 007 1,5 1.000 1e5 ½ ² ٣ 99999999999999999999 . , : / - + % ° x mg Uhr halb viertel nach vor Komma
null eins zwei hundert tausend Million und bis minus erste Mai half quarter past to point oh one hundred thousand and a
first of May pm o'clock 1st 2020 12:30 1/0 \n""".split(" ")


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
def test_past_each_limit_the_refusal_is_quick_and_needs_little_memory(tmp_path):
    files = {
        "words.txt": ("a " * (limits.MAX_WORDS + 1), "500,000 words"),
        "letters.txt": ("a" * (limits.MAX_CHARACTERS + 1), "5,000,000 characters"),
        "huge.json": ("", "256 MiB"),
        "values.json": ("[" + "[]," * limits.MAX_ITEMS + "[]]", "more lines or values"),
        "lists.json": ("[" * 100_000, "200 levels"),
        "deep.yaml": ("a: " + "[" * 100_000, "50 levels"),
        "aliases.yaml": (ALIASES, "its aliases"),
        "circle.yaml": ("text: &a [*a]", "its aliases"),
        "paragraphs.docx": (docx("<w:p>" * 100_000), "200 levels"),
        "book.xlsx": (archive({"xl/workbook.xml": "<a>" * 100_000}), "200 levels"),
        "entity.docx": (archive({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "document type"),
        "braces.trn": ("{ " * 100_000 + "(a)", "50 levels"),
        "noise.jsonl": ("x\n" * 1_000_000, "there may be more"),
    }
    write(tmp_path, {name: content for name, (content, _) in files.items()})
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**40)
    command = 'ulimit -v 700000; ulimit -t 20; exec "$0" -m scribeindex score "$1" "$1"'
    result = subprocess.run(["sh", "-c", command, sys.executable, tmp_path], capture_output=True, text=True)
    assert result.returncode == 2, result.stderr[-500:]
    for name, (_, cause) in files.items():
        assert any(name in line and cause in line for line in result.stderr.splitlines()), name


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"a": "x" * 2**21}, "unpacks to more"),
        (dict.fromkeys(map(str, range(limits.MAX_MEMBERS + 1)), ""), "10,000 files"),
        ({"../a": ""}, "outside itself"),
        ({"C:\\a": ""}, "outside itself"),
    ],
)
def test_an_archive_is_refused_before_it_is_unpacked(tmp_path, parts, cause):
    with pytest.raises(InputError, match=cause), open_zip(write(tmp_path, {"a": archive(parts)}) / "a", 2**20):
        pass


def changed(content, pieces):
    def apply(edits):
        result = content
        for place, length, piece in edits:
            result = result[:place] + piece + result[place + length :]
        return result

    return st.lists(st.tuples(st.integers(0, len(content)), st.integers(0, 6), pieces), max_size=3).map(apply)


def damaged(name):
    if name in PACKED:
        xml = changed(word_xml("<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>a</w:t></w:r></w:p>"), st.just(""))
        return changed(PACKED[name], st.binary(max_size=6)) | xml.map(lambda text: archive({"word/document.xml": text}))
    return changed((TIMED | UNTIMED)[name], st.sampled_from(["", *PIECES]))


@pytest.mark.parametrize("name", [*TIMED, *UNTIMED, *PACKED])
@settings(max_examples=40)
@given(data=st.data())
def test_a_damaged_file_gives_sound_documents_or_our_own_error(tmp_path, name, data):
    with suppress(InputError):
        for document in read(tmp_path, name, data.draw(damaged(name))):
            (document.id + document.text).encode()
            places = [0, *(place for timing in document.times for place in timing[:2]), len(document.text)]
            assert places == sorted(places)


@given(st.lists(st.sampled_from(MARKS.split()), max_size=14).map(" ".join))
def test_any_script_gives_texts_or_our_own_error(script):
    with suppress(InputError):
        texts = read_script(script, "de")
        assert len(texts.transcript.split()) <= len(texts.spoken.split())


@given(
    st.lists(st.sampled_from([*NUMBERS, " ", " "]), max_size=8),
    st.sampled_from(["", " "]),
    st.sampled_from(["de", "en"]),
)
def test_any_numbers_give_tokens_inside_the_text(pieces, space, language):
    text = space.join(pieces)
    tokens = get_profile(f"{language}-med-wer").tokenise(text)
    assert all(0 <= start < end <= len(text) for start, end in zip(tokens.starts, tokens.ends, strict=True))


@given(st.text(st.sampled_from("./\\:~$ a\0\n\udcff"), min_size=1, max_size=8))
def test_no_id_leads_out_of_its_folder(tmp_path, identifier):
    assert (tmp_path / check_name(safe_name(identifier))).resolve().parent == tmp_path.resolve()
