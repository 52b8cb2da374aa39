"""Every report and all of standard output, byte for byte."""

import shutil
from random import Random

import pytest

from sclite.oracle import FEW, MARKED, VARIED, assert_same, ctm_files, ctm_lines, ours, stm_files, trn_files
from support import write

TRN = "-r ref -h hyp -i spu_id -o all dtl"
STM = "-r ref stm -h hyp ctm -o all dtl"
CTM = "-r ref ctm -h hyp ctm -o all dtl"
# Within an alternation a slash parts words, and under -c sclite hangs on optional alternatives.
NO_SLASH = [word for word in MARKED if "/" not in word]
NOT_OPTIONAL = [word for word in NO_SLASH if "(" not in word]
ODD = [*FEW, ";", "a;", ";b", r"a\;b", "\\", r"a\b", "*", "a**", "(a", "a)", "a}", "e@x", "--a", "a--", "-a-"]


@pytest.mark.parametrize(
    ("count", "choices", "most", "alternating", "flags"),
    [
        pytest.param(4000, FEW, 16, 0, "", id="thousands of pairs rich in ties"),
        pytest.param(6, FEW, 400, 0, "", id="long and rich in ties"),
        pytest.param(40, VARIED, 20, 0, "-l 40", id="wrapped"),
        pytest.param(60, VARIED, 8, 0, "-s", id="case"),
        pytest.param(200, MARKED, 8, 0, "", id="markup without its flags"),
        pytest.param(200, MARKED, 8, 0, "-D", id="optional"),
        pytest.param(200, MARKED, 8, 0, "-F", id="fragments"),
        pytest.param(200, ODD, 6, 0, "-D -F", id="tags and escapes"),
        pytest.param(600, FEW, 10, 0.25, "", id="alternations"),
        pytest.param(2, FEW, 250, 0.1, "", id="long alternations, where rounding decides"),
        pytest.param(300, MARKED, 8, 0.2, "-D -F", id="all markup"),
        pytest.param(80, MARKED, 6, 0, "-c", id="bytes"),
        pytest.param(80, MARKED, 6, 0, "-c -e utf-8 -D -F", id="characters"),
        pytest.param(80, MARKED, 6, 0, "-c NOASCII DH -e UTF-8 -D -F", id="words of ASCII"),
        pytest.param(200, ["a", "b", "ab", "ba", "abb"], 5, 0.3, "-c", id="characters of alternations"),
        pytest.param(40, VARIED, 6, 0, "-e ext_ascii", id="Latin-1"),
        pytest.param(40, [*VARIED, "I", "İş", "ıi"], 6, 0, "-e utf-8 babel_turkish -l 30", id="Turkish"),
    ],
)
def test_trn(tmp_path, count, choices, most, alternating, flags):
    assert_same(write(tmp_path, trn_files(Random(1), count, choices, most, alternating)), f"{TRN} {flags}")


def test_wide_characters_whose_second_byte_looks_like_a_letter(tmp_path):
    files = trn_files(Random(1), 40, [*FEW, "B", "中文", "x中y", "丄A"], 6)
    assert_same(write(tmp_path, {name: text.encode("gbk") for name, text in files.items()}), f"{TRN} -e gb -c NOASCII")


@pytest.mark.parametrize("seed", range(6))
def test_speakers_without_words(tmp_path, seed):
    assert_same(write(tmp_path, trn_files(Random(seed), 9, FEW, 1, speakers=8)), TRN)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("files", "choices", "alternating", "rated", "command"),
    [
        (stm_files, VARIED, 0, False, STM),
        (stm_files, NO_SLASH, 0.2, False, f"{STM} -D -F -s"),
        (stm_files, [*FEW, "(a)"], 0.1, True, f"{STM} -D"),
        (stm_files, NOT_OPTIONAL, 0.1, True, f"{STM} -c -e utf-8"),
        (ctm_files, FEW, 0, False, f"{CTM} -c"),
        (ctm_files, NO_SLASH, 0.1, True, f"{CTM} -D -F"),
    ],
)
def test_timed_files(tmp_path, seed, files, choices, alternating, rated, command):
    assert_same(write(tmp_path, files(Random(seed), choices, alternating, rated)), command)


def test_ctm_files_longer_than_sclites_buffer(tmp_path):
    random = Random(1)
    files = {
        name: "".join(
            ctm_lines(random, f"f{number} A", seconds + longer, FEW) for number, seconds in enumerate([900, 3000, 900])
        )
        for name, longer in (("ref", 9), ("hyp", 0))
    }
    assert_same(write(tmp_path, files), CTM)


def test_confidences_of_speakers_who_are_all_right_or_all_wrong(tmp_path):
    heard = ["a b", "x y", "a x", "a b", "a b x", "", "x b"]
    files = {
        "ref": "".join(f"f{n} A s{n} 0 9 a b\n" for n in range(len(heard))) + "g A quiet 0 9\n",
        "hyp": "".join(
            f"f{n} A {at} 1 {word} 0.{n + at + 1}\n"
            for n, text in enumerate(heard)
            for at, word in enumerate(text.split())
        )
        + "g A 1 1 x 0.5\n",
    }
    assert_same(write(tmp_path, files), STM)


@pytest.mark.parametrize(
    "flags",
    [
        "-h hyp -i rm",
        "-h hyp -i wsj -o sum stdout",
        "-h hyp trn Title -i swb -o dtl -o rsum pralign -o stdout -f 1",
        f"-h hyp trn {'long' * 20} -h out/other trn a//b -i rm -o all stdout",
        "-h ./hyp -h out/other -i rm -o all",
        "-h hyp -i rm -o all -O out -n name -f 0",
        "-h out//other -i rm -o sum -n -name",
        "-h hyp -h out/other -i rm -o pra -O . -n same",
        "-h hyp -i rm -o all pra",
        "-h hyp -i rm -o sum none",
        "-h hyp -i rm -o stdout",
    ],
)
def test_command_lines(tmp_path, flags):
    write(tmp_path, trn_files(Random(1), 8, VARIED, 6))
    shutil.copy(tmp_path / "ref", write(tmp_path / "out", {}) / "other")
    assert_same(tmp_path, f"-r ref trn {flags}")


@pytest.mark.parametrize("kind", ["spu_id", "wsj"])
def test_what_sclite_leaves_out_is_left_out_alike(tmp_path, kind):
    files = {
        "ref": ";; note\na b (x)\n\na (b) c (s_1-2)\nunheard (s_2)\na { b c (t_1)\n"
        "d (u_1) 0.9\nd (u_1)\nb (-7)\nc (bare)\n",
        "hyp": "a (x)\n** c (s_2)\na b (S_1-2)\r\na b (t_1)\nd\t(u_1)\nb (-7)\n(bare)\n",
    }
    assert_same(write(tmp_path, files), f"-r ref -h hyp -i {kind} -o all dtl")


@pytest.mark.parametrize(
    "command",
    [
        "-r csrnab.ref -h csrnab.hyp -i wsj",
        "-r tests.ref -h tests.hyp -i spu_id",
        "-r tests.ref -h tests.hyp -i spu_id -D -F",
        "-r lvc_ref.stm stm -h lvc_hyp.ctm ctm",
        "-r lvc_ref.stm stm -h lvc_hyp.ctm ctm -D -F",
    ],
)
def test_nists_inputs(tmp_path, shared, command):
    write(tmp_path, {path.name: path.read_bytes() for path in (shared / "data" / "sclite").glob("*.*")})
    assert_same(tmp_path, f"{command} -o all dtl")


@pytest.mark.parametrize(
    ("name", "command"),
    [("test1", "-r ./csrnab.ref -h ./csrnab.hyp -i wsj"), ("test3", "-r ./lvc_ref.stm stm -h ./lvc_hyp.ctm ctm")],
)
def test_nists_expected_reports(tmp_path, shared, name, command):
    source = shared / "data" / "sclite"
    write(tmp_path, {path.name: path.read_bytes() for path in source.glob("*.*")})
    found = ours(tmp_path, f"{command} -o all dtl -n {name}".split())
    for expected in source.glob(f"expected/{name}.*"):
        # Later versions of sclite mend this spelling.
        assert found[expected.name] == expected.read_bytes().replace(b"substitutions      ", b"substitions        ")


def test_real_outputs_as_they_were_delivered(tmp_path, shared):
    source = shared / "data" / "primock57-engines"
    outputs = {"google-medasr": "day1_consultation12", "azure-foundry-phi4": "day1_consultation11"}
    files = {"ref": "", "hyp": ""}
    for number, (engine, name) in enumerate(outputs.items()):
        paths = f"references/{name}_pure_text.txt", f"outputs/{engine}/{name}_conversation_transcript.txt"
        for file, path in zip(files, paths, strict=True):
            files[file] += " ".join([*(source / path).read_text("utf-8").split(), f"({number}_V)\n"])
    assert_same(write(tmp_path, files), TRN)
