"""How often the rules draft the facts that the open corpora list, which are drafts that a model corrected."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from common import print_table
from scribeindex.clinical.fact import Fact

from scribeindex.api import Job
from scribeindex.corpus.reference import read_references
from scribeindex.formats.folders import read_documents
from scribeindex.metrics.analysis import sheet_of
from scribeindex.registry import Registry

CORPORA = ("dictation-de", "nursing-de", "dictation-en", "nursing-en")
CRITICAL = ("polarity", "person", "side", "dose", "frequency", "route")


def listed_and_drafted(corpus: str) -> Iterator[tuple[Fact, Fact | None, str]]:
    registry = Registry()
    references = read_references(read_documents(Path("data", corpus, "references"), registry, print), None)
    for source in Job(references, registry).sources:
        sheet = source.shared(sheet_of)
        drafts, _ = sheet.drafter.read(sheet.passage, {})
        for fact in sheet.facts:
            inside = [draft for draft in drafts if draft.start < fact.stop and fact.start < draft.stop]
            draft = max(
                inside, key=lambda draft: (draft.features == fact.features, draft.kind == fact.kind), default=None
            )
            yield fact, draft, sheet.passage.tokens.text[slice(*sheet.passage.tokens.span(*fact.sentence))]


if __name__ == "__main__":
    rows = []
    for corpus in CORPORA:
        counts: Counter[str] = Counter()
        for fact, draft, _ in listed_and_drafted(corpus):
            counts["listed"] += 1
            if draft:
                counts["found"] += 1
                counts["critical"] += all(fact.features.get(name) == draft.features.get(name) for name in CRITICAL)
                counts["whole"] += fact.features == draft.features and fact.kind == draft.kind
        rows.append(
            [
                corpus,
                counts["listed"],
                *(f"{counts[key] / counts['listed']:.0%}" for key in ("found", "critical", "whole")),
            ]
        )
    header = [
        "Corpus",
        "Listed facts",
        "Concept drafted",
        f"With the right {', '.join(CRITICAL)}",
        "With its kind and every feature",
    ]
    print_table("Drafts against the corrected lists", header, rows)
