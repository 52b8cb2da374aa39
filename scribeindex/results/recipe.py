"""How another process gets the same scorer."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from scribeindex.corpus.manifest import ConceptKind
from scribeindex.corpus.protocol import Protocol
from scribeindex.corpus.verdicts import Verdicts
from scribeindex.errors import InputError
from scribeindex.metrics.pair import Setting
from scribeindex.registry import Registry
from scribeindex.results.scoring import Scorer, choose_profile


@dataclass(frozen=True)
class Recipe:
    """A worker keeps what it has prepared for as long as it gets a recipe with the same `identity`."""

    protocol: Protocol = field(compare=False)
    track: str
    language: str | None
    terms: Mapping[ConceptKind, Sequence[str]] = field(default_factory=dict, compare=False)
    verdicts: Verdicts = field(default_factory=Verdicts, compare=False)
    profile: str | None = None
    metrics: tuple[str, ...] | None = None
    identity: str = field(default_factory=lambda: os.urandom(16).hex())

    def setting(self) -> Setting:
        profile = choose_profile(self.protocol, self.track, self.language, self.profile)
        return Setting(
            self.protocol, self.protocol.track(self.track), self.language, profile, self.terms, self.verdicts
        )

    def scorer(self, registry: Registry) -> Scorer:
        return Scorer(registry, self.setting(), self.metrics)


@lru_cache(maxsize=1)
def _prepared(recipe: Recipe) -> tuple[Registry, Setting]:
    return Registry(), recipe.setting()


def scorer_here(recipe: Recipe, versions: Mapping[str, str]) -> Scorer:
    """With just the metrics in `versions`. Each task gets its own, so that no task depends on those before it."""
    scorer = Scorer(*_prepared(recipe), recipe.metrics)
    scorer.keep_only(versions)
    if scorer.versions != versions:
        raise InputError("a worker has other metric plugins; install the same ones everywhere")
    return scorer
