"""How often the rules draft the facts that the open corpora list, which are drafts that a model corrected."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from common import print_table

from scribeindex.api import Job
from scribeindex.clinical.listing import as_listed
from scribeindex.corpus.reference import read_references
from scribeindex.formats.folders import read_documents
from scribeindex.metrics.analysis import facts_of
from scribeindex.registry import Registry

DATA = Path(__file__).parent.parent / "data"
CORPORA = ("dictation-de", "nursing-de", "dictation-en", "nursing-en")
CRITICAL = ("polarity", "person", "side", "dose", "frequency", "route")
EVERY = (*CRITICAL, "kind", "site", "quality", "time", "value", "action", "uncertain")
Features = dict[str, Any]


def listed_and_drafted(corpus: str) -> Iterator[tuple[Features, list[Features]]]:
    """Each listed fact, with the drafts that share a word with it."""
    registry = Registry()
    references = read_references(read_documents(DATA / corpus / "references", registry, print), None)
    for source in Job(references, registry).sources:
        read = source.shared(facts_of)
        for fact in read.facts:
            drafts = (draft for draft in read.extracted if draft.start < fact.stop and fact.start < draft.stop)
            yield as_listed(fact, read.tokens), [as_listed(draft, read.tokens) for draft in drafts]


def agree(listed: Features, draft: Features, names: tuple[str, ...]) -> bool:
    return all(str(listed.get(name)).casefold() == str(draft.get(name)).casefold() for name in names)


if __name__ == "__main__":
    rows = []
    for corpus in CORPORA:
        counts: Counter[str] = Counter()
        for listed, drafts in listed_and_drafted(corpus):
            counts["listed"] += 1
            counts["found"] += bool(drafts)
            counts["critical"] += any(agree(listed, draft, CRITICAL) for draft in drafts)
            counts["whole"] += any(agree(listed, draft, EVERY) for draft in drafts)
        shares = (f"{counts[key] / counts['listed']:.0%}" for key in ("found", "critical", "whole"))
        rows.append([corpus, counts["listed"], *shares])
    header = [
        "Corpus",
        "Listed facts",
        "Concept drafted",
        f"With the same {', '.join(CRITICAL)}",
        "With its kind and every feature",
    ]
    print_table("Drafts against the corrected lists", header, rows)
