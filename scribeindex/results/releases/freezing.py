"""Content hashes, and the rule that a frozen release never changes."""

from datetime import date
from pathlib import Path

from scribeindex.errors import InputError, Problem, listing
from scribeindex.results.layout import encoded, into, read_json
from scribeindex.results.published import FROZEN_FILE, PublishedRelease
from scribeindex.results.releases.changes import causes_between
from scribeindex.results.releases.verify import differences
from scribeindex.storage import sha256

SUMS_FILE = "SHA256SUMS"


class Altered(InputError):
    """A frozen release is not what its hashes say, or its sources no longer give it."""


def is_frozen(release: Path) -> bool:
    return (release / FROZEN_FILE).is_file()


def write_sums(release: Path) -> None:
    """For a folder that holds only data so far. Pages are left out: their look and their banner may change."""
    files = {path.relative_to(release).as_posix(): path for path in release.rglob("*") if path.is_file()}
    lines = [f"{sha256(path.read_bytes())}  {name}\n" for name, path in sorted(files.items())]
    (release / SUMS_FILE).write_bytes("".join(lines).encode())


def content_hash(release: Path) -> str:
    return sha256((release / SUMS_FILE).read_bytes())


def freeze(release: Path, earlier: Path | None = None) -> None:
    """`earlier` is the same release before words were withdrawn from it."""
    today = date.today().isoformat()
    dates = {"date": read_json(earlier / FROZEN_FILE)["date"], "withdrawn": today} if earlier else {"date": today}
    (release / FROZEN_FILE).write_bytes(encoded(dates | {"sha256": content_hash(release)}))


def copy_frozen(source: Path, destination: Path) -> None:
    put, advice = into(destination), f"release {source.name} is frozen; restore the file from version control"
    if not (source / SUMS_FILE).is_file() or content_hash(source) != read_json(source / FROZEN_FILE).get("sha256"):
        raise Altered(f"is missing or was changed, and {advice}", source / SUMS_FILE)
    changed = []
    for line in (source / SUMS_FILE).read_text("utf-8").splitlines():
        digest, name = line.split("  ", 1)
        path = source / name
        if path.is_file() and sha256(path.read_bytes()) == digest:
            put(name, path)
        else:
            changed.append(Problem(f"{'was changed' if path.is_file() else 'is missing'}, and {advice}", path))
    if changed:
        raise Altered(changed[:20])
    for name in (SUMS_FILE, FROZEN_FILE):
        put(name, (source / name).read_bytes())


def refuse_changes(frozen: Path, fresh: Path) -> None:
    """Both folders hold only data. The schema and the tables follow from the JSON, in each version's own way."""
    found = list(differences(frozen, fresh, lambda name: name.parts[0] == "corpora" and name.suffix != ".csv"))
    causes = causes_between(PublishedRelease(frozen), PublishedRelease(fresh))
    if found or causes:
        first = f" The first difference: {found[0].removeprefix(f'{frozen}/')}." if found else ""
        raise Altered(
            f"release {frozen.name} is frozen, and this build would alter it: "
            f"{listing(causes) or 'its descriptions or permissions changed'}.{first}\n"
            "Undo that, or start the next release with 'scribeindex release new NAME'."
        )
