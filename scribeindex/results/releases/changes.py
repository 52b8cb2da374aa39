"""What moved between two releases, and which of protocol, corpus and runs changed."""

from typing import Any

from scribeindex.results.published import PublishedCorpus, PublishedRelease, look_up, value_of

_CAUSES = {
    "added": "the corpus {} was added",
    "removed": "the corpus {} is left out",
    "corpus": "the corpus {} changed",
    "runs": "the runs on {} changed",
    "verdicts": "the verdicts on {} changed",
    "scoring": "ScribeIndex or a plugin scores {} by other rules",
}


def flatten(tree: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in tree.items():
        flat |= flatten(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
    return flat


def changes(old: PublishedRelease, new: PublishedRelease) -> dict[str, Any]:
    before, after = (flatten(release.protocol) for release in (old, new))
    corpora = [{corpus.data["name"]: corpus for corpus in release.corpora} for release in (old, new)]
    return {
        "old": old.name,
        "new": new.name,
        "protocol": [
            {"key": key, "old": before.get(key), "new": after.get(key)}
            for key in before | after
            if key != "label" and before.get(key) != after.get(key)
        ],
        "corpora": [_corpus(name, corpora[0].get(name), corpora[1].get(name)) for name in corpora[1] | corpora[0]],
    }


def changed_sources(old: PublishedCorpus, new: PublishedCorpus) -> list[str]:
    """Which of "corpus", "runs", "verdicts" and "scoring" differ between two scorings of a corpus."""
    changed: list[str] = _corpus(old.data["name"], old, new)["changed"]
    return changed


def cause_text(cause: str, corpus: str) -> str:
    return _CAUSES[cause].format(corpus)


def causes_of(changed: dict[str, Any]) -> list[str]:
    causes = [cause_text(cause, corpus["name"]) for corpus in changed["corpora"] for cause in corpus["changed"]]
    return ["the protocol changed"] * bool(changed["protocol"]) + causes


def _corpus(name: str, old: PublishedCorpus | None, new: PublishedCorpus | None) -> dict[str, Any]:
    if not (old and new):
        return {"name": name, "changed": ["added" if new else "removed"], "results": []}
    before, after = ({result["name"]: result for result in corpus.results} for corpus in (old, new))
    results = [_result(key, before.get(key), after.get(key)) for key in after | before]
    versions = [{metric["name"]: metric["version"] for metric in corpus.data["metrics"]} for corpus in (old, new)]
    same_track = old.data["protocol"] == new.data["protocol"] and old.data["track"] == new.data["track"]
    if not same_track:
        # Another protocol may ask for other metrics. That is no change of the rules.
        versions = [{key: each[key] for key in versions[0].keys() & versions[1].keys()} for each in versions]
    changed = {
        "corpus": _differ(old.data, new.data, "content_hash", "version", "language", "track.name")
        or len(old.data["recordings"]) != len(new.data["recordings"]),
        "runs": any(result["run"] != "same" for result in results),
        "verdicts": _differ(old.data, new.data, "verdicts_hash"),
        "scoring": versions[0] != versions[1] or old.data["scored_by"] != new.data["scored_by"],
    }
    return {"name": name, "changed": [cause for cause, did in changed.items() if did], "results": results}


def _differ(old: dict[str, Any], new: dict[str, Any], *keys: str) -> bool:
    """Older releases have no hashes, and so cannot tell."""
    pairs = [(look_up(old, key), look_up(new, key)) for key in keys]
    return any(None not in pair and pair[0] != pair[1] for pair in pairs)


def _result(name: str, old: dict[str, Any] | None, new: dict[str, Any] | None) -> dict[str, Any]:
    either = new or old
    assert either
    run = "added" if not old else "removed" if not new else "same"
    if old and new and _differ(old, new, "outputs_hash", "configuration.settings", "configuration.form"):
        run = "changed"
    sides = [old or {}, new or {}]
    measures = [*either["headlines"], *["severity.severe"] * ("severity" in either["figures"])]
    figures = {measure: [value_of(side, measure) for side in sides] for measure in measures}
    ranks = [side.get("rank") for side in sides]
    moved = ranks[0] != ranks[1] or any(before != after for before, after in figures.values())
    title = either["configuration"]["title"]
    return {"name": name, "title": title, "run": run, "moved": moved, "rank": ranks, "figures": figures}
