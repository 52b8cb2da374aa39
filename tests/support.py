"""Helpers for the tests of scoring and building."""

import json
import operator
import re
from functools import cache, reduce

from click.testing import CliRunner

from scribeindex.api import Job
from scribeindex.cli import main
from scribeindex.corpus.reference import Reference, plain_reference
from scribeindex.corpus.script import read_script
from scribeindex.registry import Registry

_SHORTHANDS = {
    "harmless": "facts.fp=0 facts.fn=0 severity.severe=0",
    "permitted": "facts.fp=0 facts.fn=0 severity.severe=0 recognition.errors=0 rework.sites=0",
    "severe": "severity.severe>=1",
    "wrong": "facts.fp=1 facts.fn=1",
    "no-rates": " ".join(
        f"error_rates.{name}.errors=0" for name in ("terms", "medication", "negation", "time", "person")
    ),
}
registry = cache(Registry)
HOSTILE = '</title><script>hit=1</script>"><img src=x onerror=hit=1> [x](javascript:hit=1) a|b {{ 7*7 }} `c` &amp; \\'


def cli(*arguments, status=0, input=None):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], input=input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def cli_json(*arguments):
    return json.loads(cli(*arguments, "--json").stdout)


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def score_one(reference, output, language, seconds=None, **options):
    """A reference with a brace in it is a script."""
    if "{" in reference:
        source = Reference("a", language, read_script(reference, language), duration_seconds=seconds)
    else:
        source = plain_reference("a", reference, language)
    return Job([source], registry(), language=language, **options).score([output])


def check(report, expected):
    """`expected` holds checks such as "facts.fp=1", and the shorthands above."""
    failed = []
    for item in " ".join(_SHORTHANDS.get(word, word) for word in expected.split()).split():
        path, sign, wanted = re.split(r"(>=|=|<)", item)
        value = reduce(operator.getitem, path.split("."), report.figures)
        if not {"=": operator.eq, ">=": operator.ge, "<": operator.lt}[sign](value, json.loads(wanted)):
            failed.append(f"{item}, but it is {value}")
    assert not failed, (failed, [finding.message for finding in report.documents[0].findings.get("facts", ())])
