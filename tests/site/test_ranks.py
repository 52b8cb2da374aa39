"""Holding outputs back or pasting the references in wins nothing unseen, and each verdict names its measure."""

import csv
import json

import pytest
from jsonschema import Draft202012Validator

from browsing import follow
from support import cli, cli_json, write

SAID = "No fever. Ramipril 5 mg in the morning. Cough for {} days. Pulse 72. Known gout. He lives alone."
REFERENCES = {f"r{days:02}.txt": SAID.format(days) for days in range(2, 22)}
BOARD = "1.0/corpora/ward"


def outputs(wrong_doses=0, kept=slice(None), change=("Known", "A known")):
    texts = [text.replace(*change) for text in REFERENCES.values()]
    texts[:wrong_doses] = [text.replace("5 mg", "50 mg") for text in texts[:wrong_doses]]
    return dict([*zip(REFERENCES, texts, strict=True)][kept])


RUNS = {
    "pasted": {name: text.upper().replace(".", "") + "." for name, text in REFERENCES.items()} | {"r02.txt": "No."},
    "slip": outputs(1),
    "doses": outputs(4),
    "withheld": outputs(4, slice(4, None)),
    "emptied": outputs(4) | dict.fromkeys([*REFERENCES][:4], ""),
    "single": outputs(0, slice(1)),
    "vague": outputs(change=("days. Pulse 72. Known gout. He lives alone", "weeks. Pulse 72. Known gout")),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    root = folder / "workspace"
    cli("init", root, "--empty")
    cli("import", "corpus", "ward", write(folder / "refs", REFERENCES), "--language", "en", "-w", root)
    cli("import", "run", "ward", *(write(folder / run, files) for run, files in RUNS.items()), "-w", root)
    cli("build", "-w", root)
    return folder


def read(folder, path):
    return json.loads((folder / "workspace" / "site" / BOARD / path).read_bytes())


def result(folder, run):
    return read(folder, f"results/{run}/result.json")


@pytest.fixture
def board(browser, folder):
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((folder / "workspace" / "site" / BOARD / "index.html").as_uri())
    yield page
    page.close()
    assert not errors


def test_holding_outputs_back_wins_no_place_in_any_order(folder):
    corpus = read(folder, "corpus.json")
    orders = [[each["name"] for each in ranking["results"]] for ranking in (corpus, corpus["safety"])]
    for order in [*orders, *(each["order"] for each in corpus["other_weights"])]:
        assert order.index("slip") < order.index("doses") < order.index("withheld") < order.index("single")


def test_an_aborted_run_ranks_as_an_empty_output_and_is_pooled_as_none(folder):
    withheld, emptied = result(folder, "withheld"), result(folder, "emptied")
    assert withheld["aborted_as_empty"]["figures"] == emptied["figures"]
    assert withheld["aborted_as_empty"]["score"]["total"] == pytest.approx(emptied["score"]["total"] - 2)
    assert (withheld["figures"]["facts"]["f1"], withheld["figures"]["severity"]["outputs"]) == (1, 16)
    assert "aborted_as_empty" not in emptied
    release = folder / "workspace" / "published" / "1.0"
    with (release / "results.csv").open(encoding="utf-8-sig") as file:
        ranked = {row["system"] for row in csv.DictReader(file) if row["measure"] == "aborted_as_empty.score"}
    assert ranked == {"withheld", "single"}
    for name, data in (("result", withheld), ("corpus", read(folder, "corpus.json"))):
        Draft202012Validator(json.loads((release / "schema" / f"{name}.schema.json").read_bytes())).validate(data)


def test_score_refuses_missing_files_and_names_them(folder):
    refusal = cli("score", folder / "refs", folder / "doses", folder / "withheld", "--language", "en", status=2)
    assert "no output for r02, r03, r04" in refusal.stderr


def test_score_ranks_several_outputs_as_the_build_does(folder):
    corpus = folder / "workspace" / "data" / "ward"
    printed = cli_json("score", corpus, *(corpus / "runs" / run for run in RUNS))
    built = {each["name"]: each for each in read(folder, "corpus.json")["safety"]["results"]}
    for run, own in zip(RUNS, printed, strict=True):
        assert own["safety"]["rank"] == built[run]["rank"]
        assert own["severity"]["per_1000_words"] == pytest.approx(built[run]["value"])
    scores = {run: own["score"]["total"] for run, own in zip(RUNS, printed, strict=True)}
    assert scores["slip"] > scores["doses"] > scores["withheld"] > scores["single"]


def test_score_says_which_is_safest_and_what_would_tell(folder):
    def printed(*runs):
        return " ".join(cli("score", folder / "refs", *(folder / run for run in runs)).stdout.split())

    text = printed("doses", "emptied")
    assert "Severe errors per 1,000 words: doses 10.5 (" in text and "does not show which is safest" in text
    assert text.count("more recordings would show it") == 2
    assert "where a part is 0: 'severe' for 2 systems (Outputs with a severe error: 20.0 %)" in text


def test_the_board_shows_both_figures_the_origin_and_a_pasted_run(folder, board):
    rows = {run: board.locator(f'table.ranking tr[data-system="{run}"]').inner_text() for run in RUNS}
    withheld = result(folder, "withheld")
    assert f"{withheld['aborted_as_empty']['score']['total']:.1f}" in rows["withheld"]
    assert f"completed runs only: {withheld['score']['total']:.1f}" in rows["withheld"]
    assert all("imported" in row for row in rows.values())
    assert [run for run, row in rows.items() if "equals the references in 19 of 20 outputs" in row] == ["pasted"]
    assert board.locator(".copy").count() == board.locator('tr[data-system="pasted"]').count()
    assert "The part “Safety” is 0 for 4 systems" in board.locator("article").inner_text()
    safest = board.locator("p.safest").inner_text()
    assert "vague makes the fewest" in safest and "pasted may be the references themselves" in safest
    follow(board.locator("table.ranking").get_by_role("link", name="withheld"))
    assert "leave out 4 aborted runs" in board.locator("article").inner_text()


def test_each_verdict_names_its_measure_and_what_would_tell(board):
    def verdicts(one, other):
        board.get_by_label("First system").select_option(one)
        board.get_by_label("Second system").select_option(other)
        return board.locator(".compare [role=status]").inner_text().splitlines()

    sure = [f"{measure}: slip is better than single" for measure in ("Score", "Severe errors per 1,000 words")]
    assert verdicts("single", "slip") == verdicts("slip", "single")
    assert [line.partition(", by more")[0] for line in verdicts("single", "slip")] == sure
    for line in verdicts("slip", "doses"):
        assert "does not show which" in line and "more recordings would show it" in line
    assert verdicts("slip", "slip") == []


def test_a_system_that_leads_in_safety_by_saying_nothing_is_not_praised(tmp_path):
    said = {"a.txt": "He lives alone. Known gout.", "b.txt": "She walks daily and sleeps well. Pulse 72."}
    runs = {"silent": dict.fromkeys(said, ""), "wrong": {"a.txt": "Known sepsis. Warfarin 5 mg.", "b.txt": "Pulse 27."}}
    root = tmp_path / "workspace"
    cli("init", root, "--empty")
    cli("import", "corpus", "ward", write(tmp_path / "refs", said), "--language", "en", "-w", root)
    cli("import", "run", "ward", *(write(tmp_path / run, files) for run, files in runs.items()), "-w", root)
    cli("build", "-w", root)
    assert "of the facts right" in (root / "site" / "index.html").read_text("utf-8")
    assert "der Fakten richtig" in (root / "site" / "de" / "index.html").read_text("utf-8")
