"""A board of any size is built one system at a time, and its pages stay short. All texts are fixtures."""

import json
import random

from hypothesis import given
from hypothesis import strategies as st

import scribeindex
from scribeindex.results import spool
from scribeindex.results.leaderboard import leaderboard, ranking_measures
from scribeindex.site import view
from support import cli, write


@given(st.lists(st.integers(0, 2), max_size=400))
def test_a_spool_gives_each_list_back_in_order_however_they_were_interleaved(numbers):
    with spool.open_spool() as lists:
        for place, number in enumerate(numbers):
            lists.append(number, place)
        read = {number: lists.items(number) for number in range(3)}
        assert [next(read[number]) for number in numbers] == list(range(len(numbers)))
        assert not any(list(rest) for rest in read.values())


def test_the_counters_that_are_kept_for_the_ranks_give_the_same_leaderboard():
    said = [f"Kein Fieber. Ramipril 5 mg morgens. Husten seit {days} Tagen. Er werkelt gern." for days in range(2, 14)]
    changes = {"exact": ("", ""), "editor": ("werkelt", "bastelt"), "dose": ("5 mg", "50 mg"), "slip": ("Tag", "Woch")}
    outputs = {name: [text.replace(*change) for text in said] for name, change in changes.items()}
    reports = scribeindex.score(said, outputs, language="de", form="edited")
    tallies = {name: report.counts.tally() for name, report in reports.items()}
    for measure in ("score", "words.rate", None):
        kept = {name: tally.only(ranking_measures(measure)) for name, tally in tallies.items()}
        assert leaderboard(kept, measure) == leaderboard(tallies, measure)
        assert len(kept["exact"].columns) < len(tallies["exact"].columns) / 4


def test_a_board_that_spills_to_disk_has_every_output_in_its_downloads_and_the_worst_on_its_pages(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(spool, "_BYTES_IN_MEMORY", 1)
    monkeypatch.setattr(view, "_MOST_STRIPS", 7)
    chance, root = random.Random(1), tmp_path / "workspace"
    said = [f"No fever for {days} days. Ramipril 5 mg in the morning." for days in range(2, 122)]
    outputs = {name: [text.replace("No ", "") if chance.random() < 0.5 else text for text in said] for name in "ab"}
    for name, texts in {"refs": said, **outputs}.items():
        write(tmp_path / name, {f"r{number:03}.txt": text for number, text in enumerate(texts)})
    cli("init", root, "--empty")
    cli("import", "corpus", "ward", tmp_path / "refs", "--language", "en", "-w", root)
    cli("import", "run", "ward", tmp_path / "a", tmp_path / "b", "-w", root)
    cli("build", "--jobs", 1, "-w", root)

    board = root / "site/1.0/corpora/ward"
    for name, texts in outputs.items():
        table = json.loads((board / f"results/{name}/result.json").read_bytes())["counters"]
        severe = [row[table["columns"].index("severity.severe")] for row in table["rows"]]
        assert severe == [int(not text.startswith("No")) for text in texts]
    assert len((board / "counters.csv").read_bytes().splitlines()) == 1 + 2 * len(said)
    assert "These are 100 of 120." in (board / "results/a/index.html").read_text("utf-8")
    with_red_lines = sum(len(set(texts)) > 1 for texts in zip(said, *outputs.values(), strict=True))
    page = (board / "red-lines.html").read_text("utf-8")
    assert page.count('class="strip"') == 7 and f"the 7 of {with_red_lines} recordings" in page
