"""Speaker attribution: who says each word, and which speaker of the output is which of the reference."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from scribeindex.errors import InputError
from scribeindex.model import Turn
from scribeindex.text.alignment import Alignment
from scribeindex.text.tokens import Tokens

# None is whoever says the words outside all turns.
Speaker = str | None

MAX_SPEAKERS = 1000
# So many words in a row, if each text has them only once, are the same place in both.
_ANCHOR_WORDS = 3


def speakers_of(tokens: Tokens, turns: Sequence[Turn]) -> list[Speaker]:
    """For each word."""
    if len({turn.speaker for turn in turns}) > MAX_SPEAKERS:
        raise InputError(f"a text has more than the limit of {MAX_SPEAKERS} speakers; are its labels really speakers?")
    speakers: list[Speaker] = [None] * len(tokens.words)
    for start, end, speaker in turns:
        words = tokens.within((start, end))
        speakers[words.start : words.stop] = [speaker] * len(words)
    return speakers


def by_speaker(speakers: Iterable[Speaker]) -> dict[Speaker, list[int]]:
    """The indices of each speaker's words."""
    indices: dict[Speaker, list[int]] = {}
    for index, speaker in enumerate(speakers):
        indices.setdefault(speaker, []).append(index)
    return indices


def best_pairs(gains: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Rows paired with columns, one to one, so that the sum of their gains is the greatest."""
    if not gains or not gains[0]:
        return []
    # It takes longer to load than a short pair takes to score.
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(gains, maximize=True)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))


def cp_errors(reference: Sequence[Sequence[str]], output: Sequence[Sequence[str]]) -> int:
    """The word errors of cpWER, from each speaker's words, with the speakers paired so that the errors are fewest.

    All words of a speaker without a partner are errors.
    """
    distances = process.cdist(reference, output, scorer=Levenshtein.distance).tolist()
    saved = [
        [len(said) + len(heard) - distance for heard, distance in zip(output, row, strict=True)]
        for said, row in zip(reference, distances, strict=True)
    ]
    return sum(map(len, [*reference, *output])) - sum(saved[row][column] for row, column in best_pairs(saved))


class Attribution:
    """Which words of the reference the output gives to their own speaker, and which to another."""

    def __init__(self, alignment: Alignment, reference: Sequence[Speaker], output: Sequence[Speaker]) -> None:
        self.speakers = reference
        # Where people talk at once, or an engine lists one speaker after the other, the order of the words differs.
        places = dict(_hits(alignment)) | dict(_anchored(alignment.reference, alignment.output))
        identities = _identities(Counter((reference[index], output[place]) for index, place in places.items()))
        identified = [identities.get(speaker) for speaker in output]
        # Both give for a word of the reference its index in the output.
        self.kept, replaced = _within_speakers(alignment, reference, identified)
        taken = set(self.kept.values())
        strays = {
            index: place
            for index, place in places.items()
            if index not in self.kept and place not in taken and _are_different(reference[index], identified[place])
        }
        # A few words may as well be what the other speaker did say there, misheard.
        misheard = {place for index, place in replaced.items() if index not in strays}
        self.moved = {
            index: place
            for run in _runs(strays)
            if len(run) > _ANCHOR_WORDS or misheard.isdisjoint(run.values())
            for index, place in run.items()
        }


def _within_speakers(
    alignment: Alignment, reference: Sequence[Speaker], output: Sequence[Speaker]
) -> tuple[dict[int, int], dict[int, int]]:
    """The hits and the substitutions when each speaker's words are aligned on their own."""
    hits, substitutions, heard_by_speaker = {}, {}, by_speaker(output)
    for speaker, said in by_speaker(reference).items():
        heard = heard_by_speaker.get(speaker, [])
        own = Alignment([alignment.reference[at] for at in said], [alignment.output[at] for at in heard])
        hits.update({said[index]: heard[place] for index, place in _hits(own)})
        substitutions.update({said[index]: heard[place] for kind, index, place in own.edits if kind == "substitution"})
    return hits, substitutions


def _runs(places: Mapping[int, int]) -> list[dict[int, int]]:
    """Cut where the words do not follow each other in both texts."""
    runs: list[dict[int, int]] = []
    for index, place in sorted(places.items()):
        if places.get(index - 1) != place - 1:
            runs.append({})
        runs[-1][index] = place
    return runs


def _are_different(speaker: Speaker, other: Speaker) -> bool:
    return speaker is not None and other is not None and speaker != other


def _hits(alignment: Alignment) -> Iterator[tuple[int, int]]:
    for kind, start, stop, output_start, output_stop in alignment.opcodes():
        if kind == "equal":
            yield from zip(range(start, stop), range(output_start, output_stop), strict=True)


def _anchored(reference: Sequence[str], output: Sequence[str]) -> Iterator[tuple[int, int]]:
    places = _unique_phrases(output)
    for phrase, start in _unique_phrases(reference).items():
        if phrase in places:
            yield from ((start + offset, places[phrase] + offset) for offset in range(_ANCHOR_WORDS))


def _unique_phrases(words: Sequence[str]) -> dict[tuple[str, ...], int]:
    phrases = list(zip(*(words[offset:] for offset in range(_ANCHOR_WORDS)), strict=False))
    counts = Counter(phrases)
    return {phrase: start for start, phrase in enumerate(phrases) if counts[phrase] == 1}


def _identities(shared: Mapping[tuple[Speaker, Speaker], int]) -> dict[Speaker, Speaker]:
    """Who each speaker of the output is, from the words that each pair of speakers shares.

    A name that both sides use is that person. The others pair up one to one, and one who is left over is the person
    whose words they mostly have: a speaker who is split in two is still the same person.
    """
    known = {(said, heard): count for (said, heard), count in shared.items() if said and heard}
    identities: dict[Speaker, Speaker] = {heard: said for said, heard in sorted(known, key=known.__getitem__)}
    reference, output = (list(dict.fromkeys(pair[side] for pair in known)) for side in (0, 1))
    names = {speaker.casefold(): speaker for speaker in reference if _is_name(speaker)}
    named = {speaker: names[speaker.casefold()] for speaker in output if speaker.casefold() in names}
    reference = [speaker for speaker in reference if speaker not in named.values()]
    output = [speaker for speaker in output if speaker not in named]
    gains = [[known.get((said, heard), 0) for heard in output] for said in reference]
    identities.update({output[column]: reference[row] for row, column in best_pairs(gains) if gains[row][column]})
    identities.update(named.items())
    return identities


def _is_name(label: str) -> bool:
    """Labels such as "2", "B" and "Speaker A" only tell speakers apart."""
    from scribeindex.formats.speech.names import is_engine_label

    return len(label) > 1 and not any(map(str.isdigit, label)) and not is_engine_label(label)
