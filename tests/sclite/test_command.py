"""What the command says and refuses, where sclite is silent, crashes or has more."""

import os
import re
import subprocess
import sys
from contextlib import chdir, suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sclite.oracle import FEW, ctm_lines, ours
from scribeindex.errors import InputError
from support import cli, tree, write

TRN = "-r ref -h hyp -i spu_id"
STM = "-r ref stm -h hyp ctm"
CLEAN = {"ref": "no fever today (a_1)\nKäse (b_1)\n", "hyp": "no fever (a_1)\nKäse (b_1)\n"}
TIMED = {"ref": "f A s 0 2 a b\nf A s 2 4 c\n", "hyp": "f A 0 1 a\nf A 1 1 b\nf A 2 1 c\n"}


@pytest.fixture
def sclite(tmp_path):
    def call(command, files=CLEAN, status=0):
        with chdir(write(tmp_path, files)):
            return cli("sclite", *command.split(), status=status)

    return call


def test_the_tasks_command_line(sclite, tmp_path):
    assert not sclite("-r ref -h hyp trn -i spu_id -o all").stderr
    assert set(tree(tmp_path)) == {"ref", "hyp", "hyp.sys", "hyp.raw", "hyp.pra"}
    assert "| Sum/Avg|    2      4 | 75.0    0.0   25.0    0.0   25.0   50.0 |" in (tmp_path / "hyp.sys").read_text()


def test_the_program_starts_without_the_heavy_packages(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "scribeindex", "sclite", *TRN.split()]
    done = subprocess.run(command, cwd=write(tmp_path, CLEAN), capture_output=True, text=True, check=True)
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "Sum/Avg" in done.stdout
    assert "scribeindex.sclite.lanes" in imported
    assert not imported & {"click", "pydantic", "pluggy", "numpy", "rapidfuzz", "dataclasses"}


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_text_cannot_steer_a_terminal(tmp_path):
    write(tmp_path, {"ref": "a \x1b[2j ü (a_1)\n", "hyp": "a (a_1)\n"})
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "scribeindex", "sclite", *f"{TRN} -o pra stdout".split()]
    subprocess.run(command, cwd=tmp_path, stdout=terminal, check=True)
    shown = os.read(screen, 4000).decode()
    os.close(screen)
    os.close(terminal)
    assert "REF:  a �[2J ü" in shown


def test_help(sclite):
    assert "-o REPORT" in sclite("--help").stdout


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n").replace(" ", "\t"),
        str.rstrip,
    ],
)
@pytest.mark.parametrize(("command", "files"), [(TRN, CLEAN), (STM, TIMED)])
def test_files_as_they_are_saved(sclite, saved, command, files):
    command += " -o all stdout"
    expected = sclite(command, files).stdout
    for name in files:
        assert sclite(command, {**files, name: saved(files[name])}).stdout == expected


@pytest.mark.parametrize(
    ("command", "files", "warning"),
    [
        (TRN, {"hyp": "no fever (a_1)\n"}, "no hypothesis for 1 of 2 references, which are left out of the figures"),
        (TRN, {"hyp": CLEAN["hyp"].rstrip()}, "hyp: the last line has no line break"),
        (TRN, {"hyp": "**No** fever (a_1)\nx (b_1)\n"}, "hyp: line 1: not read, as '**' begins a comment"),
        (TRN, {"hyp": "no (a_1) fever\nx (b_1)\n"}, "hyp: line 1: the text after the id is not read"),
        (TRN, {"hyp": "no {new line (a_1)\nx (b_1)\n"}, "hyp:1: a '{' has no '}'"),
        (TRN, {"hyp": "no;fever today; (a_1)\nx (b_1)\n"}, "hyp: what follows a ';' in a word is a tag"),
        (TRN, {"hyp": CLEAN["hyp"].encode("cp1252")}, "hyp is not in UTF-8, but ref is"),
        (TRN, {"ref": "a (one)\n", "hyp": "a (one)\n"}, "hyp: line 1: an id without '-' or '_'"),
        (TRN, {"ref": "(a_1)\n(b_1)\nx (c_1)\n", "hyp": "(a_1)\n(b_1)\nx (c_1)\n"}, "Mean, S.D. and Median"),
        (f"{TRN} -h ref -o sum -n same", {}, "the reports of ref replace those of hyp"),
        (f"{TRN} -o sum all", {}, "named twice is switched off: sum"),
        (STM, {**TIMED, "ref": TIMED["ref"] + "g A s 0 2 a\n"}, "no words for g a"),
        (STM, {**TIMED, "hyp": "f A 2 1 c\nf A 1 1 b\n"}, "hyp: line 2: earlier than the line before"),
        (STM, {**TIMED, "hyp": "f A 1 1 new york\n"}, "hyp: line 1: the field after the word is no number"),
        (STM, {**TIMED, "ref": "f A s 0 2 a\nf A s 2 4 <unk> c\n"}, "ref: line 2: a first word in <angle brackets>"),
        (STM, {**TIMED, "ref": "f A s 0 2 a\nf B s 0 2 a\nf A s 2 4 c\n"}, "the lines of f a stand apart"),
    ],
)
def test_nothing_is_dropped_silently(sclite, command, files, warning):
    assert warning in sclite(command, {**CLEAN, **files}).stderr


@pytest.mark.parametrize(
    ("command", "files", "message"),
    [
        *[(f"{TRN} {flag}", {}, f"flag {flag[:2]} (") for flag in ("-T", "-d", "-p", "-w list", "-m hyp", "-C det")],
        (f"{TRN} -o sum sgml", {}, "'-o sgml' is not supported"),
        (f"{TRN} -f 2", {}, "'-f 2' is not supported"),
        (f"{TRN} -e latin", {}, "'-e latin' is not supported"),
        (f"{TRN} -x", {}, "unknown flag -x"),
        (f"{TRN} stray", {}, "'stray' belongs to no flag"),
        (f"{TRN} -l wide", {}, "-l takes a number"),
        (f"{TRN} -o", {}, "-o needs an argument"),
        (f"{TRN} -o sum -O nowhere", {}, "nowhere: -O needs a folder that exists"),
        ("", {}, "give a reference with -r"),
        ("-r ref -h hyp", {}, "trn needs -i"),
        ("-r ref stm -h hyp txt", {}, "'txt' cannot be scored against stm"),
        ("-r gone -h hyp -i rm", {}, "gone: cannot be read"),
        (TRN, {"hyp": ""}, "hyp: holds no utterance"),
        (TRN, {"hyp": "x (a_1)\nno id\n"}, "hyp:2: a trn line must end in its id"),
        (TRN, {"hyp": "x (a_1)\ny (c_1)\n"}, "hyp:2: no reference in ref for c_1"),
        (TRN, {"hyp": "x (a_1)\ny (A_1)\n"}, "hyp:2: the id 'a_1' also stands in line 1"),
        (TRN, {"ref": CLEAN["ref"] + "other (a_1)\n"}, "ref:3: the id 'a_1' has other words in line 1"),
        (TRN, {"hyp": "x { } (a_1)\n"}, "hyp:1: an alternation is empty"),
        (TRN, {"hyp": "{" * 60 + " (a_1)\n"}, "hyp:1: alternations are nested deeper than the limit"),
        (TRN, {"hyp": "a\n\0"}, "hyp:2: this is not text"),
        (TRN, dict.fromkeys(CLEAN, "@ " + "a " * 20_000 + "(a_1)\n"), "ref:1: with alternations, optional words"),
        (f"{TRN} -e utf-8", {"hyp": CLEAN["hyp"].encode("cp1252")}, "hyp:2: this is not valid UTF-8"),
        (STM, {**TIMED, "ref": "f A s 0,5 2 a\n"}, "ref:1: '0,5' is no time in seconds"),
        (STM, {**TIMED, "hyp": "f A 1 a\n"}, "hyp:1: a ctm line needs"),
        (STM, {**TIMED, "hyp": "g A 0 1 a\n"}, "hyp:1: the file and channel 'g a' has no reference"),
        (STM, {"ref": "f A s 0 1 a\ng A s 0 1 a\n", "hyp": "g A 0 1 a\nf A 0 1 a\n"}, "hyp:2: the file and channel"),
        (STM, {**TIMED, "hyp": "f A * * <ALT_BEGIN>\nf A 0 1 a\n"}, "hyp:1: this alternation has no <ALT_END>"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_mistakes_are_named(sclite, tmp_path, command, files, message):
    assert message in sclite(command, {**CLEAN, **files}, status=2).stderr
    assert set(tree(tmp_path)) == {"ref", "hyp"}


def test_where_sclite_crashes_or_prints_garbage(sclite):
    files = {"ref": f"a{{b}} {'x' * 50} (a_1)\n", "hyp": "a{b} (a_1)\n"}
    assert f"HYP:  a{{b}} {'*' * 50} \n" in sclite(f"{TRN} -o pra stdout", files).stdout
    assert ">> HYP:  ****" in sclite(f"{TRN} -o pra stdout -l 5", files).stdout


def test_an_empty_alternative_in_ctm_is_no_word(sclite):
    hypothesis = "f A * * <ALT_BEGIN>\nf A * * <ALT>\nf A 0 1 x .5\nf A * * <ALT_END>\nf A 1 1 a .5\n"
    assert "(#C #S #D #I) 1 0 0 0" in sclite(f"{STM} -o all stdout", {"ref": "f A s 0 2 a\n", "hyp": hypothesis}).stdout


def test_a_ctm_file_with_alternations_has_no_errors_against_itself(sclite):
    files = dict.fromkeys(CLEAN, ctm_lines(Random(1), "f A", 300, FEW, alternating=0.1))
    assert re.search(r"Sum/Avg.*\|100.0 +0.0 +0.0 +0.0 +0.0", sclite("-r ref ctm -h hyp ctm", files).stdout)


_TOKENS = st.sampled_from(
    [*"{}/@-;\\*()aü", "(a)", "(@)", "a-", "--", "()", "<ALT_BEGIN>", "<ALT>", "<ALT_END>", "1e300"]
)
_LINES = st.lists(st.lists(_TOKENS, max_size=5).map(" ".join), max_size=4)
_LAYOUTS = {"trn": "{text} (s_{n})\n", "stm": "f A s {n} 1e{n}9 {text}\n", "ctm": "f A {n} 1 {text}\n"}


@settings(max_examples=150)
@given(_LINES, _LINES, st.sampled_from(["trn trn", "stm ctm", "ctm ctm"]), st.sampled_from(["", "-c DH", "-c NOASCII"]))
def test_any_text_is_scored_or_refused(tmp_path_factory, said, heard, formats, flags):
    folder, kinds = tmp_path_factory.getbasetemp() / "any", formats.split()
    for name, kind, lines in zip(("ref", "hyp"), kinds, (said, heard), strict=True):
        write(folder, {name: "".join(_LAYOUTS[kind].format(text=text, n=n + 2) for n, text in enumerate(lines))})
    with suppress(InputError):
        command = f"-r ref {kinds[0]} -h hyp {kinds[1]} -i rm -D -F {flags} -o all dtl stdout"
        assert b"Sum/Avg" in ours(folder, command.split())["stdout"]
