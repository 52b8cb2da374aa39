"""Prints 100 random severe findings to be read, from the consultations of days 4 and 5."""

import random

from common import consultations, data_folder, engines

import scribeindex

CONTEXT = 50


def around(text: str, span: tuple[int, int]) -> str:
    start, end = span
    return " ".join(
        f"{text[max(start - CONTEXT, 0) : start]}»{text[start:end][:120]}«{text[end : end + CONTEXT // 2]}".split()
    )


if __name__ == "__main__":
    data, found = data_folder(__doc__), []
    for engine in engines(data):
        report = scribeindex.score(
            *consultations(data, engine, "day[45]"), language="en", track="consultation", metrics=["facts"]
        )
        for document in report.documents:
            texts = document.pair.reference.texts.target, document.pair.output
            found += [
                (finding.message, around(texts[0], finding.reference), around(texts[1], finding.output))
                for finding in document.pair_findings["facts"]
                if finding.severity == "severe"
            ]
    print(f"100 of {len(found)}")
    for number, (message, reference, output) in enumerate(random.Random(2).sample(found, 100), 1):
        print(f"{number}. {message}\n R {reference}\n O {output}")
