"""When the installed ScribeIndex may score a release again.

A patch version, such as 0.3.1 after 0.3.0, must give the same figures. So it stands in for the version that made a
frozen release.
"""

from pathlib import Path

from scribeindex.results.layout import encoded, into, read_json
from scribeindex.results.published import PublishedRelease
from scribeindex.results.releases import provenance

# The keys of `corpus.json` and `result.json` that name the version which has scored.
_VERSION_KEYS = ("scored_by", "metrics", "signature")


def has_installed_rules(release: PublishedRelease) -> bool:
    """Whether the installed version must give this release's figures."""
    return provenance.is_installed(release.made_by) or is_of_another_patch(release)


def is_of_another_patch(release: PublishedRelease) -> bool:
    """Whether it is frozen, and was made by another patch of the installed version."""
    return bool(release.frozen and release.made_by and provenance.is_another_patch(release.made_by))


def copy_version_keys(frozen: Path, scored_again: Path) -> None:
    """Let a corpus that was scored again name the version of the frozen one, so that only real changes differ."""
    put = into(scored_again)
    for path in [scored_again / "corpus.json", *scored_again.glob("results/*/result.json")]:
        name = path.relative_to(scored_again).as_posix()
        if (frozen / name).is_file():
            kept = {key: value for key, value in read_json(frozen / name).items() if key in _VERSION_KEYS}
            put(name, encoded(read_json(path) | kept))
