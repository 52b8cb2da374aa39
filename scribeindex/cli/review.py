from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import click

from scribeindex.cli.audit import recordings_of
from scribeindex.cli.common import load_plugins, print_json, printable, say, tracked, workspace_option
from scribeindex.corpus.contents import Contents, load_contents
from scribeindex.corpus.verdicts import Decision, Verdict, store_verdict
from scribeindex.corpus.workspace import Workspace
from scribeindex.errors import InputError, listing, unknown
from scribeindex.metrics.analysis import Analysis
from scribeindex.metrics.pair import Pair, Setting, Source
from scribeindex.model import Span
from scribeindex.results.release import corpus_scorer

_CONTEXT_CHARACTERS = 120
_ANSWERS: dict[str, Decision] = {"r": "right", "w": "wrong"}


@click.command()
@click.argument("corpus_name", metavar="CORPUS")
@click.option("--author", help="Who decides. It is stored with each verdict.")
@click.option("--list", "only_list", is_flag=True, help="Show the undecided cases, and decide none.")
@click.option("--json", "as_json", is_flag=True, help="Print the undecided cases as JSON.")
@click.option("--case", "key", help="Decide this one case, with --verdict and --reason.")
@click.option(
    "--verdict",
    type=click.Choice(["right", "wrong"]),
    help="Whether the output states the fact rightly; for a case of the audit, whether the reference is right.",
)
@click.option("--reason")
@workspace_option
def review(
    corpus_name: str,
    author: str | None,
    only_list: bool,
    as_json: bool,
    key: str | None,
    verdict: Decision | None,
    reason: str | None,
    root: Path,
) -> None:
    """Decide the cases of CORPUS that the rules cannot settle. Every later build applies the verdicts."""
    workspace, registry = Workspace.open(root), load_plugins()
    contents = load_contents(workspace.corpus(corpus_name), workspace.protocol(), registry)
    scorer = corpus_scorer(contents, workspace.protocol(), registry)
    cases = _failed_references(contents, scorer.setting) if scorer.setting.track.audited else {}
    cases |= _open_cases(contents, scorer.setting) if "facts.f1" in scorer.rates else {}

    def store(case: dict[str, Any], decision: Decision, why: str) -> None:
        decided = Verdict(
            case=case["case"],
            recording=case["recording"],
            decision=decision,
            author=author or "",
            reason=why,
            date=date.today().isoformat(),
        )
        store_verdict(contents.corpus.verdicts_folder, decided)

    if key or verdict or reason:
        if not (key and verdict and reason and reason.strip() and author and author.strip()):
            raise InputError("to decide one case, give all of --case, --verdict, --reason and --author")
        if key not in cases:
            raise InputError(f"'{key}' is decided already" if key in contents.verdicts else unknown("case", key, cases))
        store(cases[key], verdict, reason)
    elif as_json:
        print_json({"cases": list(cases.values())})
    else:
        say(f"{len(cases)} undecided cases.")
        author = author or (click.prompt("Your name") if cases and not only_list else None)
        for number, case in enumerate(cases.values(), 1):
            click.echo(printable(_shown(case, f"{number} of {len(cases)}")))
            question = f"Is the {case['about']} right, wrong, or do you skip or quit?"
            answer = (
                "s"
                if only_list
                else click.prompt(question, type=click.Choice(["r", "w", "s", "q"], case_sensitive=False))
            )
            if answer == "q":
                break
            if answer in _ANSWERS:
                store(case, _ANSWERS[answer], click.prompt("Reason"))


def _failed_references(contents: Contents, setting: Setting) -> dict[str, dict[str, Any]]:
    """Each with how it begins, and how one output does. "Right" overrules the audit, and keeps the recording."""
    cases = {}
    listed = zip(recordings_of(contents, setting), contents.corpus.manifest.recordings, strict=True)
    for recording, entry in tracked(list(listed), "Auditing"):
        audio, deliveries = contents.corpus.audio_of(entry), recording.deliveries
        for flaw in recording.flaws():
            if flaw.case not in setting.verdicts:
                cases[flaw.case] = {
                    "case": flaw.case,
                    "about": "reference",
                    "recording": entry.id,
                    "near_second": 0,
                    "reference": _opening(recording.source.reference.texts.transcript),
                    "output": _opening(max((each.text for each in deliveries), key=bool, default="")),
                    "severity": "fails the audit",
                    "message": flaw.message,
                    "audio": audio and str(audio),
                    "runs": list(dict.fromkeys(each.run for each in deliveries)),
                }
    return cases


def _opening(text: str) -> str:
    return " ".join(text[: 2 * _CONTEXT_CHARACTERS].split())


def _open_cases(contents: Contents, setting: Setting) -> dict[str, dict[str, Any]]:
    """The severe ones first. Runs that made the same mistake at the same place share one case."""
    cases: dict[str, dict[str, Any]] = {}
    for index, reference in tracked(list(enumerate(contents.references)), "Looking for borderline cases"):
        source = Source(reference, setting)
        audio = contents.corpus.audio_of(contents.corpus.manifest.recordings[index])
        for run in contents.runs:
            for text in dict.fromkeys(
                output.text for output in contents.outputs[run.name][index] if output.text is not None
            ):
                for case in _cases_of(Pair(source, text, run.configuration.form)):
                    cases.setdefault(case["case"], case | {"audio": audio and str(audio), "runs": []})["runs"].append(
                        run.name
                    )
    return dict(sorted(cases.items(), key=lambda item: item[1]["severity"] != "severe"))


def _cases_of(pair: Pair) -> Iterator[dict[str, Any]]:
    target, seconds = pair.reference.texts.target, pair.reference.duration_seconds
    for error in pair.shared(Analysis).errors:
        if error.case:
            yield {
                "case": error.case,
                "about": "output",
                "recording": pair.reference.id,
                "near_second": seconds and round(seconds * error.reference[0] / max(len(target), 1)),
                "reference": _in_context(target, error.reference),
                "output": _in_context(pair.output, error.output),
                "severity": error.judgement.severity,
                "message": error.judgement.message,
            }


def _in_context(text: str, span: Span) -> str:
    start, end = span
    before, after = text[max(start - _CONTEXT_CHARACTERS, 0) : start], text[end : end + _CONTEXT_CHARACTERS]
    return " ".join(f"{before}»{text[start:end]}«{after}".split())


def _shown(case: dict[str, Any], position: str) -> str:
    listen = (
        f"{case['audio']}, near second {case['near_second'] or 0}"
        if case["audio"]
        else "this corpus has no audio for it"
    )
    return (
        f"\nCase {case['case']} ({position}), recording {case['recording']}, in {listing(case['runs'], 3)}\n"
        f"  Reference: {case['reference']}\n  Output:    {case['output']}\n"
        f"  The rules: {case['message']} ({case['severity']})\n  Listen:    {listen}"
    )
