import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support import cli, cli_json, edit, tree, write

RELEASED = Path(__file__).parents[1] / "workspace" / "released" / "da16f16"
SIGNED = ("--author", "A tester", "--reason", "Heard on the recording")


def review(root, *arguments, corpus="ward", **options):
    return cli("review", corpus, *arguments, "-w", root, **options)


def cases(root, word="", corpus="ward"):
    """The keys of the findings without a verdict that mark a word, in either text."""
    listed = cli_json("review", corpus, "--all", "-w", root)["cases"]
    return [case["case"] for case in listed if word in marked(case["reference"]) + marked(case["output"])]


def marked(passage):
    return passage.partition("»")[2].partition("«")[0]


def built(root, corpus="ward", run="beta"):
    return json.loads((root / f"published/1.0/corpora/{corpus}/results/{run}/result.json").read_text("utf-8"))


def test_a_finding_is_overruled_then_changed_then_given_back_to_the_rules(clinic):
    def outcome():
        cli("build", "-w", clinic)
        result = built(clinic)
        return result["figures"]["severity"]["severe"], result["figures"]["facts"]["decided"], result["signature"]

    severe, _, signature = by_the_rules = outcome()
    [side] = cases(clinic, "rechten")
    review(clinic, "--case", side, "--verdict", "wrong", "--severity", "relevant", *SIGNED)
    lowered = outcome()
    assert lowered[:2] == (severe - 1, 1)
    assert lowered[2] != signature
    assert "decided or overruled: 1" in (clinic / "published/1.0/corpora/ward/results/beta/index.md").read_text("utf-8")

    assert "decided already" in review(clinic, "--case", side, "--verdict", "right", *SIGNED, status=2).stderr
    review(clinic, "--case", side, "--verdict", "right", "--change", *SIGNED)
    review(clinic, "--case", side, "--undo", *SIGNED)
    assert outcome() == by_the_rules
    assert cases(clinic, "rechten") == [side]
    history = cli_json("review", "ward", "--history", "-w", clinic)["verdicts"]
    assert [(each["decision"], each["undone"]) for each in history] == [
        ("wrong", False),
        ("right", False),
        ("right", True),
    ]
    assert "A tester: wrong, relevant." in review(clinic, "--history").stdout


def test_an_undecided_case_has_no_class_until_a_person_finds_it_wrong(clinic, tmp_path):
    write(tmp_path / "hobby", {"a.txt": "Er werkelt gern."})
    write(tmp_path / "editor", {"a.txt": "Er bastelt gern."})
    cli("import", "corpus", "hobby", tmp_path / "hobby", "--language", "de", "-w", clinic)
    cli("import", "run", "hobby", tmp_path / "editor", "--form", "edited", "-w", clinic)
    [case] = cli_json("review", "hobby", "-w", clinic)["cases"]
    assert (case["undecided"], case["severity"], case["severity_if_wrong"]) == (True, None, "relevant")
    assert "Unentschieden" in case["translations"]["de"]
    assert "If wrong, it is relevant." in review(clinic, "--list", corpus="hobby").stdout
    review(clinic, "--case", case["case"], "--verdict", "wrong", *SIGNED, corpus="hobby")
    cli("build", "-w", clinic)
    figures = built(clinic, "hobby", "editor")["figures"]
    assert (figures["facts"]["undecided"], figures["facts"]["decided"], figures["severity"]["relevant"]) == (0, 1, 1)


def test_two_wordings_that_mean_the_same_are_asked_once(tmp_path):
    root, texts = tmp_path / "workspace", {"a.txt": "Seit Mai {}.", "b.txt": "Kein Fieber. {} besteht weiter."}
    cli("init", root, "--empty")
    for folder, word in (("refs", "Husten"), ("alpha", "Schwindel")):
        write(tmp_path / folder, {name: text.format(word) for name, text in texts.items()})
    cli("import", "corpus", "ward", tmp_path / "refs", "--language", "de", "-w", root)
    cli("import", "run", "ward", tmp_path / "alpha", "-w", root)
    assert len(cases(root)) == 2
    assert review(root, "--all", input="A tester\ne\nFor the test\n").stdout.count("\nCase ") == 1
    assert cases(root) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--verdict", "right", "--severity", "severe", *SIGNED], "only an output that is wrong has a class"),
        (["--verdict", "right", "--author", " ", "--reason", "Why"], "needs an author"),
        (["--verdict", "right"], "give all of"),
        (["--undo", *SIGNED], "no verdict to undo"),
    ],
)
def test_a_mistaken_verdict_is_refused(clinic, arguments, message):
    assert message in review(clinic, "--case", cases(clinic)[0], *arguments, status=2).stderr
    assert not (clinic / "data/ward/verdicts").exists()


def test_a_verdict_that_meets_nothing_is_named_and_kept(clinic):
    [side] = cases(clinic, "rechten")
    review(clinic, "--case", side, "--verdict", "right", *SIGNED)
    assert side not in cli("validate", "-w", clinic).output
    edit(clinic / "data/ward/references/Obermoser.txt", "linken", "rechten")
    for command in (["validate"], ["build"], ["review", "ward", "--list"]):
        assert f"verdict {side} (right, by A tester" in cli(*command, "-w", clinic).output
    assert [each["cause"] for each in cli_json("review", "ward", "-w", clinic)["lapsed"]] == ["reference"]
    edit(clinic / "data/ward/references/Obermoser.txt", "rechten", "linken")
    assert cases(clinic, "rechten") == []


def test_verdicts_are_as_private_as_the_text_and_are_withdrawn_with_it(clinic):
    corpus = clinic / "data" / "ward"
    write(corpus, {".gitignore": "references/\nruns/\ncorpus.yaml\n"})
    [side], [dose] = cases(clinic, "rechten"), cases(clinic, "50")
    for case in (side, dose):
        review(clinic, "--case", case, "--verdict", "wrong", *SIGNED)
    cli("build", "-w", clinic)
    subprocess.run(["git", "init", "-q"], cwd=clinic, check=True)
    assert subprocess.run(["git", "grep", "-q", "--untracked", "Radius"], cwd=clinic, check=False).returncode == 1
    assert not any(b"Radius" in data for data in tree(clinic / "site").values())

    edit(corpus / "corpus.yaml", "  - id: Obermoser\n", "")
    for path in [path for path in corpus.rglob("*") if path.name.lower().startswith("obermoser")]:
        path.unlink()
    assert "has left the corpus" in cli("validate", "-w", clinic).output
    assert side in cli("build", "--withdraw", "-w", clinic).output
    assert not any(b"Radius" in data for data in tree(corpus).values())
    assert [path.stem for path in (corpus / "verdicts").glob("*.json")] == [dose]


@pytest.fixture
def released(tmp_path):
    """A workspace with verdicts of format 1, as da16f16 stored them. All texts are fixtures."""
    return shutil.copytree(RELEASED, tmp_path / "workspace")


# Two of them are about misspellings that leave one reading, which protocol 1.1 excuses.
MISSPELLINGS = {"80dc43586a6df130": "unneeded", "4d4759dae1e94622": "excused"}


def lapsed(root):
    return {each["case"]: each["cause"] for each in cli_json("review", "visits", "-w", root)["lapsed"]}


def test_verdicts_of_format_1_are_placed_and_applied(released):
    for corpus in (released / "data").iterdir():
        (corpus / ".gitignore").write_text("*\n")
    before = tree(released)
    history = cli_json("review", "visits", "--history", "-w", released)["verdicts"]
    assert {(each["reference"]["words"], each["output"]["words"], each["decision"]) for each in history} == {
        ("Ramipril", "Ramiprel", "wrong"),
        ("Amoxicillin", "Amoxizullin", "right"),
        ("nicht schwimmen", "schwimmen", "right"),
        ("Stuckateur", "Dekorateur", "right"),
    }
    assert lapsed(released) == MISSPELLINGS
    named = cli("validate", "-w", released).output
    assert "80dc43586a6df130 (right, by A tester on 2027-01-02) is no longer needed" in named
    assert "4d4759dae1e94622 (wrong, by A tester on 2027-01-02) is not applied: the rules now excuse" in named
    # The tenfold dose is the one error that nobody decided.
    assert cases(released, corpus="visits") == cases(released, "475", "visits") != []
    assert cli_json("audit", "talks", "-w", released)["failed"] == 0
    assert tree(released) == before

    cli("build", "-w", released)
    spoken, edited = (built(released, "visits", run)["figures"]["facts"] for run in ("spoken", "edited"))
    assert (spoken["decided"], spoken["undecided"], edited["decided"], edited["f1"]) == (1, 0, 1, 1)
    stored = {name: data for name, data in before.items() if name.startswith("data/")}
    assert stored.items() <= tree(released).items()

    # The hash would no longer fit, but the build has kept the place.
    edit(released / "data/visits/references/visit-2.txt", "Sie darf", "Vorerst gilt, sie darf")
    assert lapsed(released) == MISSPELLINGS


def test_a_verdict_of_format_1_without_a_place_is_named_until_it_is_undone(released):
    edit(released / "data/visits/references/visit-2.txt", "schwimmen", "baden")
    for command in ("build", "validate"):
        [named] = [line for line in cli(command, "-w", released).output.splitlines() if "cb30bdca3ad6dd17" in line]
        assert "is not applied" in named
        assert "its place was not found" in named
    review(released, "--case", "cb30bdca3ad6dd17", "--undo", *SIGNED, corpus="visits")
    assert lapsed(released) == MISSPELLINGS


def test_a_read_only_folder_of_verdicts_is_not_written_to(released):
    folder = released / "data/visits/verdicts"
    before = tree(folder)
    folder.chmod(0o555)
    cli("build", "-w", released)
    assert (tree(folder), built(released, "visits", "spoken")["figures"]["facts"]["decided"]) == (before, 1)
