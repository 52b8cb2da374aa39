"""Which ScribeIndex made a release: its version, its commit, and the dependencies that can move figures."""

import json
import platform
import subprocess
from functools import cache
from importlib.metadata import distribution

from scribeindex.results.dependencies import dependency_versions
from scribeindex.results.schema import Provenance
from scribeindex.results.signature import PACKAGE, rules_hash
from scribeindex.version import __version__

# These show, store or schedule results. Every other dependency is recorded, so a new one cannot be forgotten.
_NOT_SCORING = frozenset(
    "click filelock flask jinja2 markdown mkdocs mkdocs-material pluggy psutil rich tenacity waitress".split()
)


def installed() -> Provenance:
    """The provenance of the installed ScribeIndex."""
    dependencies = {name: number for name, number in dependency_versions().items() if name not in _NOT_SCORING}
    return Provenance(
        version=__version__,
        rules=rules_hash(),
        commit=_commit(),
        python=platform.python_version(),
        dependencies=dependencies,
    )


def is_installed(maker: Provenance | None) -> bool:
    """Whether this ScribeIndex scores by the same code and data as `maker` did."""
    return maker is not None and (maker.version, maker.rules) == (__version__, rules_hash())


def is_another_patch(maker: Provenance) -> bool:
    """Whether the version of `maker` differs from the installed one only in the last number."""
    series, _, patch = maker.version.rpartition(".")
    own_series, _, own_patch = __version__.rpartition(".")
    return series == own_series and patch != own_patch and patch.isdecimal() and own_patch.isdecimal()


def what_to_install(maker: Provenance) -> str:
    """The pip command that installs what made a release."""
    source = f"git+REPOSITORY@{maker.commit}" if maker.commit else f"scribeindex-{maker.version}-py3-none-any.whl"
    return " ".join(["pip install", source, *(f"{name}=={number}" for name, number in maker.dependencies.items())])


def other_dependencies(maker: Provenance) -> list[str]:
    """The requirements of `maker` that are installed in another version here."""
    here = dependency_versions()
    return [f"{name}=={number}" for name, number in maker.dependencies.items() if here.get(name) != number]


@cache
def _commit() -> str | None:
    """None for a wheel, and for a clone whose package has changes that are not committed."""
    if (PACKAGE / "_bundled").is_dir():
        origin = json.loads(distribution("scribeindex").read_text("direct_url.json") or "{}")
        commit: str | None = origin.get("vcs_info", {}).get("commit_id")
        return commit
    if not (PACKAGE.parent / ".git").exists():
        return None
    try:
        return None if _git("status", "--porcelain", "--", ".") else _git("rev-parse", "HEAD")
    except (OSError, subprocess.CalledProcessError):
        return None


def _git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    return subprocess.run(command, cwd=PACKAGE, check=True, capture_output=True, text=True).stdout.strip()
