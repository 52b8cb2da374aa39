"""The overview of one or more systems: one table of a few figures, then the worst findings. Its length is bounded."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from scribeindex.errors import counted, listing
from scribeindex.metrics.support import OUTCOMES
from scribeindex.results.digest.blocks import (
    Block,
    Heading,
    Paragraph,
    Quote,
    Quotes,
    TextTable,
    measures_of,
    quote_of,
)
from scribeindex.results.digest.verdicts import FEW_SYSTEMS, verdicts
from scribeindex.results.display import DASH, FORM_LABELS, ORIGINS, WORDING_RATES, badness, count, is_listed, rank
from scribeindex.results.document_report import DocumentReport
from scribeindex.results.error_changes import context_of, with_replacing_words
from scribeindex.results.pooled import PooledFigures
from scribeindex.results.ranking import MIN_TESTED_RECORDINGS, Ranking, value_of

MAX_QUOTES = 10
_MAX_FIGURES = 5
_MAX_TERMS = 8
# Up to so many findings, each has its explanation.
_FEW_QUOTES = 5
_COUNTS = {"severity.severe": "Severe errors", "red_lines.total": "Red lines"}
_SHORT_TITLES = {"score": "Score", "rework.minutes_per_audio_hour": "Rework per hour"}
_LEADING = ("facts.f1", "severity.severe", "words.rate", "speakers.rate", "rework.minutes_per_audio_hour")
_FURTHER = ("red_lines.total", "facts.precision", "facts.recall", "red_lines.output_ratio")
# Where nothing is ranked, the red lines lead and WER is a smoke test.
_RED_LINES = ("red_lines.per_10000_words", "red_lines.total")


def overview(reports: Ranking[PooledFigures], most: int = MAX_QUOTES) -> Iterator[Block]:
    """The digest of one or more reports. It quotes at most `most` findings."""
    yield Paragraph(description_of(*reports.values()))
    yield figures_table(reports)
    yield from (Paragraph(sentence) for sentence in (*verdicts(reports), *_cautions(reports)))
    yield from _support(reports)
    yield from _key_terms(reports)
    yield from _worst_findings(reports, most) if most else ()


def description_of(*reports: PooledFigures) -> str:
    """One line with the track, the number of recordings, the output forms and the profile."""
    first = reports[0]
    forms = " and ".join(dict.fromkeys(FORM_LABELS[report.form] for report in reports))
    parts = [first.scorer.setting.track.title, counted(len(first.documents), "recording"), forms]
    parts.append(f"profile {first.scorer.setting.profile.name}")
    return ", ".join([*parts, basis_of(first)] if first.fact_basis else parts)


def basis_of(report: PooledFigures) -> str:
    """Where the facts come from."""
    if not report.scorer.setting.track.summary:
        return f"facts {report.fact_basis}"
    bases = Counter(document.pair.reference.fact_basis for document in report.documents)
    origins = [f"{ORIGINS[basis]} in {number}" if len(bases) > 1 else ORIGINS[basis] for basis, number in bases.items()]
    return f"required facts {' and '.join(origins)}"


def leading_figures(reports: Ranking[PooledFigures]) -> list[str]:
    """The keys of about five figures to show first. Metrics that were asked for by name come before the usual ones."""
    scorer = next(iter(reports.values())).scorer
    firsts = {name.partition(".")[0]: name for name in reversed(scorer.shown_rates)}
    asked = [name for name in (*_LEADING, *_COUNTS) if name.partition(".")[0] in (scorer.config.metrics or ())]
    asked += [firsts[metric] for metric in scorer.config.metrics or () if metric in firsts and metric != "red_lines"]
    lead = [reports.measure] if reports.measure else _RED_LINES
    candidates = dict.fromkeys([*lead, *asked, *_LEADING, *_FURTHER])
    defined = [name for name in candidates if any(value_of(each, name) is not None for each in reports.values())]
    terms = ["terms.recall", "terms.precision"] if "terms" in scorer.versions else []
    return list(dict.fromkeys([*defined[:_MAX_FIGURES], *terms]))


def in_rank_order(reports: Ranking[PooledFigures]) -> list[str]:
    """The systems' names, best first where they can be ranked."""
    if not reports.comparisons:
        return list(reports)
    from scribeindex.results.comparison import best_first

    names = list(reports)
    return [names[index] for index in best_first([each.tally for each in reports.values()], reports.measure or "")]


def figures_table(reports: Ranking[PooledFigures]) -> TextTable:
    """A row for each system, with its rank and its leading figures."""
    first, keys = next(iter(reports.values())), leading_figures(reports)
    measures, forms = measures_of(first), {report.form for report in reports.values()}
    form = first.form if len(forms) == 1 else "verbatim"
    has_interval = len(first.documents) > 1 and bool(keys) and keys[0] in measures
    is_ranked = len(first.documents) >= MIN_TESTED_RECORDINGS and bool(reports.ranks)

    def cells(name: str, report: PooledFigures) -> Iterator[str]:
        yield f"{name} ({FORM_LABELS[report.form]})" if len(forms) > 1 else name
        if is_ranked:
            yield rank(reports.ranks[name])
        for key in keys:
            value = value_of(report, key)
            shown = count(value) if key in _COUNTS else measures[key].show(value)
            yield f"({shown})" if key in WORDING_RATES and report.form != form else shown
            if has_interval and key == keys[0]:
                yield measures[key].show_interval(report.tally.interval(key))

    titles = [_COUNTS.get(key) or _SHORT_TITLES.get(key) or measures[key].label(form) for key in keys]
    if has_interval:
        titles.insert(1, f"{100 * first.scorer.setting.protocol.statistics.confidence:.0f}\u00a0% interval")
    header = ["System", *(["Rank"] if is_ranked else []), *titles]
    return TextTable(header, [list(cells(name, reports[name])) for name in in_rank_order(reports)])


def _cautions(reports: Ranking[PooledFigures]) -> Iterator[str]:
    """Notes without which the table would mislead."""
    first = next(iter(reports.values()))
    if len({report.form for report in reports.values()}) > 1:
        yield "A figure in brackets is an AI-edited output's deviation from the wording, and no accuracy."
    if not first.severity:
        yield "Severity: not scored."
    undecided = {name: report for name, report in reports.items() if report.facts and report.facts.undecided}
    if len(undecided) > FEW_SYSTEMS:
        yield f"Undecided cases are not counted, and {len(undecided)} systems have some: {listing(undecided, 3)}."
    else:
        for name, report in undecided.items():
            yield f"{name}: {undecided_note(report)}" if len(reports) > 1 else undecided_note(report)
    if unlabelled := [name for name, report in reports.items() if report.outputs_without_speakers]:
        yield f"Speakers are not scored where only the reference has them: {listing(unlabelled, 3)}."
    if unchecked := [name.partition(".")[2].replace("_", " ") for name in first.scorer.unchecked]:
        yield f"Not checked in this language: {listing(unchecked)}."


def undecided_note(report: PooledFigures) -> str:
    """A sentence on a report's undecided cases, and the range of figures that they leave open."""
    assert report.facts
    measures = measures_of(report)
    ranges = [f"fact F1 {measures['facts.f1'].show_interval(report.facts.f1_range)} %"]
    if report.score_range and len(set(map(measures["score"].number, report.score_range))) > 1:
        ranges.append(f"score {measures['score'].show_interval(report.score_range)}")
    return f"Undecided, and not counted: {report.facts.undecided}. From all wrong to all right: {', '.join(ranges)}"


def _support(reports: Ranking[PooledFigures]) -> Iterator[Block]:
    rows = [
        [name, *(count(getattr(report.support, outcome)) for outcome in OUTCOMES), _missing(report)]
        for name in (in_rank_order(reports) if any(each.support for each in reports.values()) else ())
        if (report := reports[name]).support
    ]
    if rows:
        yield Heading("Statements of the notes, and required facts")
        yield TextTable(["System", *map(str.capitalize, OUTCOMES), "Missing or falsified"], rows)


def _missing(report: PooledFigures) -> str:
    return f"{report.facts.fn}\u00a0of\u00a0{sum(report.support.required)}" if report.facts and report.support else DASH


def _key_terms(reports: Ranking[PooledFigures]) -> Iterator[Block]:
    by_system = {name: terms.by_term for name in in_rank_order(reports) if (terms := reports[name].terms)}
    if not by_system:
        return
    errors = Counter[str]()
    for by_term in by_system.values():
        errors.update({name: term.missed + term.output - term.hits for name, term in by_term.items()})
    listed = next(iter(by_system.values()))
    said = sum(term.reference > 0 for term in listed.values())
    yield Heading(f"Key terms: {said} of {len(listed)} were said, and {len(+errors)} had errors")
    if +errors:
        yield terms_table(
            Ranking((name, reports[name]) for name in by_system),
            [name for name, _ in (+errors).most_common(_MAX_TERMS)],
        )


def terms_table(reports: Ranking[PooledFigures], terms: list[str]) -> TextTable:
    """A row for each key term. A few systems get a column each, and more are summed."""
    systems = [each.by_term for report in reports.values() if (each := report.terms)]
    groups = [[each] for each in systems] if len(systems) <= FEW_SYSTEMS else [systems]
    titles = ["Recognised"] if len(groups) == 1 else list(reports)
    rows = []
    for name in terms:
        heard = sum((Counter(system[name].heard_as) for system in systems), Counter[str]())
        words = ", ".join(f"{text[:30] or '(nothing)'} ×{times}" for text, times in heard.most_common(3))
        shares = [
            (sum(each[name].hits for each in group), sum(each[name].reference for each in group)) for group in groups
        ]
        unspoken = sum(system[name].output - system[name].hits for system in systems)
        rows.append([name, *(f"{hits}\u00a0of\u00a0{total}" for hits, total in shares), str(unspoken), words or DASH])
    return TextTable(["Term", *titles, "Written, not said", "Heard as"], rows, (0, len(titles) + 2))


def _worst_findings(reports: Ranking[PooledFigures], most: int) -> Iterator[Block]:
    """The potentially severe errors and red lines. Where there are none, the next worst."""
    names = in_rank_order(reports)
    totals = {key: sum(value_of(report, key) or 0 for report in reports.values()) for key in _COUNTS}
    has_severe = any(totals.values())
    # Each system in turn, so that the worst one does not take all the room.
    by_system = (_quotes_of(reports[name], name if len(names) > 1 else "", has_severe, most) for name in names[:most])
    in_turn = (quote for quote in chain.from_iterable(zip_longest(*by_system)) if quote)
    quotes = list(islice(in_turn, most + 1))
    if has_severe:
        nouns = {"severity.severe": "potentially severe error", "red_lines.total": "red line"}
        yield Heading(" and ".join(counted(int(total), nouns[key]) for key, total in totals.items() if total))
    elif quotes:
        yield Heading("No error is potentially severe; other findings" if reports[names[0]].severity else "Findings")
    if quotes:
        explained = len(quotes) <= _FEW_QUOTES
        yield Quotes([quote if explained else quote._replace(remark="") for quote in quotes[:most]])
    if len(quotes) > most or len(names) > most:
        yield Paragraph(f"Only {most} are shown.", "faint")


def _quotes_of(report: PooledFigures, system: str, has_severe: bool, most: int) -> Iterator[Quote]:
    """Quotes from the worst recordings in turn. Few are read, since their findings may still have to be computed."""
    worst = sorted(report.documents, key=lambda document: badness(document.counters), reverse=True)[: most + 1]
    by_document = []
    for document in worst:
        if has_severe and not any(document.counters.get(key) for key in _COUNTS):
            break
        place = " ".join(filter(None, [system, document.id if len(report.documents) > 1 else ""]))
        by_document.append(_quotes_in(document, place, has_severe))
    # `zip_longest` would read every recording before it gave the first quote.
    while by_document:
        for quotes in list(by_document):
            if quote := next(quotes, None):
                yield quote
            else:
                by_document.remove(quotes)


def _quotes_in(document: DocumentReport, place: str, has_severe: bool) -> Iterator[Quote]:
    found = [
        (metric, each) for metric, own in document.pair_findings.items() for each in own if is_listed(metric, each.type)
    ]
    severe = [(metric, finding) for metric, finding in found if finding.severity == "severe"]
    if has_severe:
        # Where facts are scored, a flipped negation is among the severe errors already.
        repeated = "flipped_negation" if any(finding.type == "negation" for _, finding in severe) else None
        found = severe + [(metric, each) for metric, each in found if metric == "red_lines" and each.type != repeated]
    else:
        found = sorted(found, key=lambda item: item[1].severity != "relevant")
    for metric, each in found:
        finding = document.as_written(with_replacing_words(document, each))
        context = context_of(document, finding)
        remark = (
            f"{finding.message} If wrong, it is {finding.severity_if_wrong}." if finding.undecided else finding.message
        )
        yield quote_of(place, metric, finding, document.quote(finding), context, remark)
