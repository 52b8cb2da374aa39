"""A third language, from a plugin that is installed as a user's would be."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import edit, write


@pytest.fixture
def plugin(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "plugin", tmp_path / "plugin")
    write(
        folder / "esperanto-1.dist-info",
        {
            "METADATA": "Metadata-Version: 2.1\nName: esperanto\nVersion: 1\n",
            "entry_points.txt": "[scribeindex]\nesperanto = scribeindex_esperanto\n",
        },
    )
    return folder


def python(plugin, *arguments, status=0):
    environment = os.environ | {"PYTHONPATH": str(plugin), "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", env=environment)
    assert done.returncode == status, done.stderr
    return done


def score(plugin, language, pairs, *options, suffix="txt", status=0):
    sides = [plugin.parent / "references", plugin.parent / "outputs"]
    write(sides[0], {f"{number}.{suffix}": pair[0] for number, pair in enumerate(pairs)})
    write(sides[1], {f"{number}.txt": pair[1] for number, pair in enumerate(pairs)})
    done = python(
        plugin, "-m", "scribeindex", "score", *sides, "--json", "--language", language, *options, status=status
    )
    return done.stderr if status else json.loads(done.stdout)


def test_its_profile_reads_numbers_and_units(plugin):
    pairs = [
        ("Ŝi prenas 2,5 mg.", "sxi prenas ehm du komo kvin miligramojn"),
        ("<325 ml", "malpli ol tri cent dudek kvin mililitroj"),
        ("5-10 mg", "kvin ĝis dek miligramoj"),
        ("Ŝi prenas 5 mg.", "Ŝi prenas kvindek mikrogramojn."),
    ]
    report = score(plugin, "eo", pairs)
    assert [document["words"]["errors"] for document in report["documents"]] == [0, 0, 0, 2]
    assert "profile:eo-med-wer" in report["signature"]


def test_its_commands_are_carried_out(plugin):
    script = "language: eo\nscript: 'Alergioj {command: dupunkto} nikelo. {command: nova alineo} Ŝi fartas bone.'"
    pairs = [(script, "Alergioj: nikelo.\n\nŜi fartas bone."), (script, "Alergioj dupunkto nikelo. Ŝi fartas bone.")]
    documents = score(plugin, "eo", pairs, suffix="yaml")["documents"]
    assert [document["instructions"]["commands"]["done"] for document in documents] == [2, 0]


def test_its_red_lines_are_counted(plugin):
    said = "Mi ne fumas ekde la pasinta somero. Ni loĝas en malgranda domo."
    outputs = [said.replace(" ne ", " "), f"{said} Dankon pro spektado!", said.replace("Ni ", "Nu, ni ")]
    documents = score(plugin, "eo", [(said, output) for output in outputs], "--track", "interview")["documents"]
    counts = [(each["red_lines"]["flipped_negation"], each["red_lines"]["invented_sentence"]) for each in documents]
    assert counts == [(1, 0), (0, 1), (0, 0)]


def test_its_facts_are_scored(plugin):
    said = "Ŝi ne havas febron. Ŝi havas pneŭmonion. Frakturo de la maldekstra brako. Atorvastatino 20 mg vespere."
    changes = {
        "lost negation": (" ne ", " "),
        "wrong dose": ("20 mg", "80 mg"),
        "wrong side": ("maldekstra", "dekstra"),
        "synonym": ("pneŭmonion", "pulminflamon"),
        "misspelling": ("Atorvastatino", "Atorvastatieno"),
    }
    pairs = [(said, said.replace(*change)) for change in changes.values()]
    documents = score(plugin, "eo", pairs, "--form", "edited")["documents"]
    found = {
        name: (each["severity"]["severe"], each["facts"]["fp"], each["facts"]["fn"], each["facts"]["undecided"])
        for name, each in zip(changes, documents, strict=True)
    }
    assert found == {
        "lost negation": (1, 1, 1, 0),
        "wrong dose": (1, 1, 1, 0),
        "wrong side": (1, 1, 1, 0),
        "synonym": (0, 0, 0, 0),
        "misspelling": (0, 0, 0, 0),
    }
    assert [each["red_lines"]["flipped_negation"] for each in documents] == [1, 0, 0, 0, 0]


def test_a_new_negator_reaches_facts_and_red_lines_alike(plugin):
    def flips():
        [document] = score(plugin, "eo", [("Ŝi neniel havas febron.", "Ŝi havas febron.")])["documents"]
        return document["error_rates"]["negation"]["errors"], document["red_lines"]["flipped_negation"]

    assert flips() == (0, 0)
    edit(plugin / "eo" / "cues.yaml", "neniam", "neniam, neniel")
    assert flips() == (1, 1)


def test_it_adds_a_profile_to_a_language_whose_red_lines_are_built_in(plugin):
    said = "Ik neem niet elke dag 20 mg van dat middel."
    pairs = [(said, said.replace("20 mg", "twintig milligram")), (said, said.replace(" niet", ""))]
    documents = score(plugin, "nl", pairs)["documents"]
    assert [(each["words"]["errors"], each["red_lines"]["flipped_negation"]) for each in documents] == [(0, 0), (1, 1)]


def test_its_data_is_in_the_signature_of_its_language_alone(plugin):
    def signatures():
        code = "import scribeindex as s\nfor code in ('eo', 'fr'): print(s.score('a', 'a', language=code).signature)"
        return python(plugin, "-c", code).stdout.split()

    before = signatures()
    edit(plugin / "eo" / "red_lines.yaml", "fakte", "fakte, ĉu")
    after = signatures()
    assert before[0] != after[0]
    assert before[1] == after[1]


def test_a_mistake_in_it_stops_its_language_and_is_listed(plugin):
    assert "eo  clinical.yaml commands.yaml cues.yaml" in python(plugin, "-m", "scribeindex", "plugins").stdout
    edit(plugin / "eo" / "red_lines.yaml", "fillers", "filers")
    message = f"{plugin / 'eo' / 'red_lines.yaml'}: unknown key 'filers'"
    assert message in score(plugin, "eo", [("Jes.", "Ne.")], status=2)
    assert message in python(plugin, "-m", "scribeindex", "plugins", status=1).stderr


def test_a_built_in_profile_loads_neither_plugins_nor_the_schema(plugin):
    code = "import scribeindex, sys; scribeindex.wer('5 mg', '5', profile='de-med-wer'); print(*sys.modules)"
    assert not {"pluggy", "pydantic", "scribeindex_esperanto"} & set(python(plugin, "-c", code).stdout.split())
