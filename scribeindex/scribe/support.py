"""Support: each word of a note was said in the visit, contradicts what was said, is invented, or is undecided."""

from collections.abc import Iterator

from scribeindex.clinical.mentions import Mention
from scribeindex.compare.contrast import figures_of
from scribeindex.compare.outcomes import Difference, Proof
from scribeindex.languages.kinds import CONTENT, NAMED
from scribeindex.scribe.cue_objections import CueObjections
from scribeindex.scribe.figures import VALUES
from scribeindex.scribe.inventions import inventions
from scribeindex.scribe.objections import Objection
from scribeindex.scribe.rivals import RivalObjections
from scribeindex.scribe.scorecard import scorecard
from scribeindex.scribe.sections import is_label, names_only_a_topic
from scribeindex.scribe.signs import Signs
from scribeindex.scribe.sources import LEAST_PULL, Sources


class SupportCheck:
    """The precision side of a note's check: raises objections to its words, and decides them by the scorecard."""

    def __init__(self, sources: Sources) -> None:
        self._sources, self._signs = sources, Signs(sources)
        self._cues, self._rivals = CueObjections(sources, self._signs), RivalObjections(sources, self._signs)

    def objections(self, noted: Mention) -> list[Objection]:
        if not self._is_checked(noted):
            return []
        return [
            *self._cues.against(noted),
            *self._rivals.against(noted),
            *inventions(self._sources, self._signs, noted),
        ]

    def differences(self) -> Iterator[Difference]:
        return filter(None, map(self._difference, filter(self._is_checked, self._sources.note.mentions)))

    def _is_checked(self, noted: Mention) -> bool:
        return _states_something(noted) and not self._sources.wordings.only_frames(noted.sense)

    def _difference(self, noted: Mention) -> Difference | None:
        card = scorecard()
        objections = sorted(self.objections(noted), key=card.points, reverse=True)
        for objection in objections:
            if objection.is_outright or card.points(objection) >= card.error_from:
                return difference_of(objection, Proof.SHOWN)
        if objections and card.points(objections[0]) >= card.undecided_from:
            return difference_of(objections[0], Proof.NONE)
        return self._lack_of_support(noted)

    def _lack_of_support(self, noted: Mention) -> Difference | None:
        """Whatever its points, a word that the rules cannot find in the conversation does not pass."""
        sources = self._sources
        is_checked = noted.kind in VALUES | CONTENT - {"companion", "name"} or noted.kind in ("side", "allergy")
        if not is_checked or sources.is_stated(noted):
            return None
        related = sources.best(noted, sources.places(noted)) if noted.kind in CONTENT else None
        if not related:
            return Difference("invented", (), (noted,), None, Proof.NONE)
        # A finding has many names, and a near synonym at the right place is one of them.
        is_synonym = noted.kind not in NAMED and sources.pull(noted, related) >= LEAST_PULL
        return None if is_synonym else Difference("reworded", (related,), (noted,), related, Proof.NONE)


def difference_of(objection: Objection, proof: Proof) -> Difference:
    """An objection as a `Difference`, with the conversation in the role of the reference."""
    said = objection.said
    return Difference(objection.change, (said,) if said else (), (objection.noted,), said, proof)


def _states_something(noted: Mention) -> bool:
    """A letter, such as the T of a temperature, is no value, and neither is a label such as "Ix"."""
    if noted.kind not in VALUES:
        return noted.kind not in ("companion", "name") and not names_only_a_topic(noted)
    is_whole_label = is_label(noted) and (noted.start, noted.stop) == (noted.sentence.start, noted.sentence.label_stop)
    return (noted.kind != "code" or bool(figures_of(noted))) and not is_whole_label
