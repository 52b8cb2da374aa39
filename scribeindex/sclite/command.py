"""`scribeindex sclite`, from its arguments to its reports."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from scribeindex.errors import InputError, listing
from scribeindex.sclite.alignments import alignments_report
from scribeindex.sclite.charset import from_argument, is_utf8, to_bytes
from scribeindex.sclite.details import details_report
from scribeindex.sclite.options import USAGE, InputFile, ScliteOptions, parse_options
from scribeindex.sclite.pairing import Files, Pairing, pair_ctm, pair_stm, pair_trn
from scribeindex.sclite.scoring import Scores, score
from scribeindex.sclite.summary import SummaryCounts, pooled
from scribeindex.sclite.table import summary_report
from scribeindex.sclite.transcripts import Notify, parse_ctm, parse_stm, trn_columns
from scribeindex.sclite.vocabulary import TokenCodes

# In the order in which they are written: each report's ending, and the words that announce it.
_REPORTS = {
    "sum": ("sys", "scoring report to"),
    "rsum": ("raw", "raw scoring report to"),
    "dtl": ("dtl", "overall detailed scoring report"),
    "pra": ("pra", "string alignments to"),
}
_TAGGED = re.compile(r"^(?!;).*?(?<!\\);\S", re.MULTILINE)


def main(arguments: Sequence[str], printable: Callable[[str], str]) -> int:
    """Run the command, and return its exit status. `printable` makes users' text safe for a terminal."""

    def readable(text: str) -> str:
        return printable(to_bytes(text).decode(errors="replace"))

    # A reference is read again for each hypothesis, but each warning is given once.
    @cache
    def say(message: str) -> None:
        print(readable(message), file=sys.stderr)

    terminal = sys.stdout.isatty()
    try:
        if "--help" in arguments or list(arguments) == ["-h"]:
            sys.stdout.write(USAGE)
            return 0
        for text in run(parse_options(arguments), lambda message: say(f"Warning: {message}"), not terminal):
            sys.stdout.buffer.write(to_bytes(readable(text) if terminal else text))
            sys.stdout.buffer.flush()
    except InputError as error:
        say(f"Error: {error}" if len(error.problems) == 1 else f"Error:\n{error}")
        return 2
    except BrokenPipeError:
        # Else Python complains again when it flushes at its end.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def run(options: ScliteOptions, notify: Notify, counting: bool = True) -> Iterator[str]:
    """Writes the report files, and yields standard output. `counting` includes the progress of each alignment."""
    to_files = "stdout" not in options.reports
    reports = [report for report in _REPORTS if report in options.reports]
    if to_files and reports and options.folder is not None and not Path(options.folder).is_dir():
        raise InputError("-O needs a folder that exists", Path(options.folder))
    if options.switched_off:
        notify(f"as in sclite, a report that is named twice is switched off: {listing(options.switched_off)}")
    if options.reference.format == "ctm" and options.characters is not None:
        notify("as in sclite, -c does nothing where the reference is a ctm file")
        options = options._replace(characters=None)
    reference_path = Path(options.reference.name)
    reference = _read(options.reference, options, notify)
    feedback = options.feedback
    yield "sclite: 2.10 TK Version 1.3\n" if feedback else ""
    written: dict[str, str] = {}
    for hypothesis in options.hypotheses:
        if feedback:
            yield f"Begin alignment of Ref File: '{options.reference.name}' and Hyp File: '{hypothesis.name}'\n"
        files = Files(reference_path, Path(hypothesis.name))
        heard = _read(hypothesis, options, notify)
        _compare_encodings(reference, heard, files, notify)
        pairing = _pair(reference, heard, files, options, notify)
        scores = score(pairing, TokenCodes(options), files, notify)
        yield "".join(pairing.progress) if feedback and counting else ""
        tallies = [SummaryCounts.of([scores.steps[index] for index in indexes]) for indexes in scores.speakers.values()]
        if "sum" in reports and sum(not tally.words for tally in tallies) > 1:
            notify("with several speakers without reference words, sclite's Mean, S.D. and Median skip the wrong ones")
        root = _root(hypothesis, options)
        for report in reports:
            ending, announcement = _REPORTS[report]
            text = _report(report, scores, tallies, from_argument(hypothesis.title), options)
            name = f"{root}.{ending}" if to_files else "stdout"
            yield f"    Writing {announcement} '{name}'\n" if feedback and (to_files or report == "pra") else ""
            if to_files:
                _write(Path(name), text)
            else:
                yield text
        if to_files and reports and written.setdefault(root, hypothesis.name) != hypothesis.name:
            notify(f"as in sclite, the reports of {hypothesis.name} replace those of {written[root]} in {root}.*")
            written[root] = hypothesis.name
    yield "\nSuccessful Completion\n" if feedback else ""


def _read(source: InputFile, options: ScliteOptions, notify: Notify) -> str:
    text = options.charset.read(Path(source.name), notify)
    if source.format == "trn" and (last := text[text.rfind("\n") + 1 :]).strip() and not last.startswith((";;", "**")):
        notify(f"{source.name}: the last line has no line break; it is scored here, but sclite would leave it out")
    if ";" in text and (tagged := _TAGGED.findall(text)):
        notify(f"{source.name}: what follows a ';' in a word is a tag, and is not scored ({len(tagged)} lines)")
    return text if options.case_sensitive else options.charset.lower(text)


def _compare_encodings(reference: str, hypothesis: str, files: Files, notify: Notify) -> None:
    if not reference.isascii() and not hypothesis.isascii() and (unicode := is_utf8(reference)) != is_utf8(hypothesis):
        one, other = files if unicode else files[::-1]
        notify(f"{other} is not in UTF-8, but {one} is; bytes are compared, so their accented words count as errors")


def _pair(reference: str, hypothesis: str, files: Files, options: ScliteOptions, notify: Notify) -> Pairing:
    if options.reference.format == "trn":
        references, outputs = (trn_columns(*each, notify) for each in zip((reference, hypothesis), files, strict=True))
        return pair_trn(references, outputs, options.id_kind, files, notify)
    words = parse_ctm(hypothesis, files.hypothesis, notify)
    if options.reference.format == "stm":
        return pair_stm(parse_stm(reference, files.reference, notify), words, files, notify)
    return pair_ctm(parse_ctm(reference, files.reference, notify), words, files, notify)


def _report(report: str, scores: Scores, tallies: list[SummaryCounts], title: str, options: ScliteOptions) -> str:
    if report == "pra":
        upper = None if options.case_sensitive else options.charset.upper
        return alignments_report(scores, title, options.line_width, upper)
    if report == "dtl":
        return details_report(scores, pooled(tallies), title)
    unit = "# Wrd" if options.characters is None else "# Chr"
    return summary_report(scores, tallies, title, unit, raw=report == "rsum")


def _root(hypothesis: InputFile, options: ScliteOptions) -> str:
    """The reports' path without their ending, spelt as sclite announces it."""
    name = Path(hypothesis.name).name
    folder = hypothesis.name.removesuffix(name)
    name = name if options.name is None else options.name
    if options.folder is not None:
        return f"{options.folder}/{name}"
    return name if folder == "./" else folder + name


def _write(path: Path, text: str) -> None:
    try:
        path.write_bytes(to_bytes(text))
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from error
