"""The corpus page says what share of the facts no system gets right."""

import json

from support import cli, write

REFERENCE = "Ramipril 5 mg. Warfarin 3 mg. No fever. No cough. No rash. No nausea."
OUTPUTS = {
    "first": "Ramipril 50 mg. Warfarin 30 mg. No fever. No cough. No rash. No nausea.",
    "second": "Warfarin 3 mg. Fever. No cough. No rash. No nausea.",
}


def test_only_a_fact_that_every_system_loses_or_falsifies_counts(tmp_path):
    root, references = tmp_path / "workspace", write(tmp_path / "ref", {"a.txt": REFERENCE})
    cli("init", root, "--empty")
    cli("import", "corpus", "ward", references, "--language", "en", "-w", root)
    for name, text in OUTPUTS.items():
        cli("import", "run", "ward", write(tmp_path / name, {"a.txt": text}), "-w", root)
    cli("build", "-w", root)
    folder = root / "published/1.0/corpora/ward"
    assert json.loads((folder / "corpus.json").read_bytes())["missed_by_all"] == {"facts": 1, "total": 6}
    assert "16.7\u00a0% (1 of 6)" in (folder / "corpus.md").read_text("utf-8")
