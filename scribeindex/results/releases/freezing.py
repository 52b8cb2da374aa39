"""A release's hashes, and the mark that freezes it."""

from datetime import date
from pathlib import Path

from scribeindex.errors import Problem
from scribeindex.results.layout import FROZEN_FILE, encoded, into, read_json
from scribeindex.storage import file_sha256

SUMS_FILE = "SHA256SUMS"


def is_frozen(release: Path) -> bool:
    """Whether a release has the file that freezes it."""
    return (release / FROZEN_FILE).is_file()


def write_sums(release: Path) -> None:
    """Write the hash of every file. Call it before pages are rendered, since only data is hashed."""
    files = {path.relative_to(release).as_posix(): path for path in release.rglob("*") if path.is_file()}
    lines = [f"{file_sha256(path)}  {name}\n" for name, path in sorted(files.items())]
    (release / SUMS_FILE).write_bytes("".join(lines).encode())


def read_sums(release: Path) -> dict[str, str]:
    """Each data file's hash, by its path in the release."""
    lines = (release / SUMS_FILE).read_text("utf-8", errors="replace").splitlines()
    return {name: digest for digest, _, name in (line.partition("  ") for line in lines)}


def content_hash(release: Path) -> str:
    """The hash of the file of hashes, which identifies all of a release's data."""
    return file_sha256(release / SUMS_FILE)


def freeze(release: Path, earlier: Path | None = None) -> None:
    """Freeze a release with today's date. After a withdrawal, `earlier` is the same release, whose date stays."""
    today = date.today().isoformat()
    dates = {"date": read_json(earlier / FROZEN_FILE)["date"], "withdrawn": today} if earlier else {"date": today}
    (release / FROZEN_FILE).write_bytes(encoded(dates | {"sha256": content_hash(release)}))


def damaged_files(release: Path) -> list[Problem]:
    """The files that do not have their hash. An open release of ScribeIndex 0.1.0 has no hashes to check."""
    if not (release / SUMS_FILE).is_file():
        return [Problem("is missing", release / SUMS_FILE)] if is_frozen(release) else []
    if is_frozen(release) and content_hash(release).encode() not in (release / FROZEN_FILE).read_bytes():
        return [Problem(f"does not have the hash that {FROZEN_FILE} gives", release / SUMS_FILE)]
    problems = []
    for name, digest in read_sums(release).items():
        if not (release / name).is_file():
            problems.append(Problem("is missing", release / name))
        elif file_sha256(release / name) != digest:
            problems.append(Problem("was changed", release / name))
    return problems


def copy_frozen(source: Path, destination: Path) -> None:
    """Copy the data of an undamaged frozen release."""
    put = into(destination)
    for name in [*read_sums(source), SUMS_FILE, FROZEN_FILE]:
        put(name, source / name)
