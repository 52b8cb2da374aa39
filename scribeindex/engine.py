"""The contract for engine adapters and post-processors."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Engine:
    name: str
    description: str


@dataclass(frozen=True, slots=True)
class PostProcessor:
    name: str
    description: str
