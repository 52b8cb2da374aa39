"""Reads a note by its sections: a heading or a label lends its meaning to what stands under it."""

from scribeindex.clinical.mentions import Mention, Modifier, Sentence, Strength
from scribeindex.languages.kinds import CONTENT, FRAMING, GRAMMAR, NUMERIC
from scribeindex.scribe.index import TextIndex

# What a section says of its entries, by the kind of word in its heading.
_LENT = ("allergy", "person", "history")
_HEADING_KINDS = FRAMING | GRAMMAR | {*_LENT, "companion", "choice"}


def read_sections(note: TextIndex) -> None:
    """Marks the headings that have no colon, and gives each sentence the context of its section."""
    heading: Sentence | None = None
    label: Sentence | None = None
    for previous, sentence in zip([None, *note.sentences], note.sentences, strict=False):
        if _is_bare_heading(sentence, note):
            sentence.label_stop = sentence.stop
        if sentence.is_heading:
            heading, label = sentence, None
            continue
        if sentence.label_stop or sentence.start in note.passage.lines:
            label = sentence if sentence.label_stop else None
        if heading and previous is heading and _is_bare_denial(sentence):
            _deny(heading, sentence.mentions[0])
        # A plan goes on over empty lines, and a list of allergies or of relatives ends at the first.
        if heading and previous is not heading and note.passage.lines.get(sentence.start) == 2 and _lent_by(heading):
            heading = None
        sentence.is_instruction |= any(_opens_a_plan(each) for each in (heading, label) if each)
        if (opening := label or heading) and opening is not sentence:
            for mention in sentence.mentions:
                mention.context = {**_lent_by(opening), **mention.context}


def is_label(mention: Mention) -> bool:
    """Whether a mention is part of a heading, or of the label in front of a colon."""
    return mention.start < mention.sentence.label_stop


def names_only_a_topic(mention: Mention) -> bool:
    """A word of a heading or a label states nothing, unless it is a drug or a diagnosis or its entry denies it."""
    return is_label(mention) and mention.kind not in ("drug", "diagnosis") and not mention.is_marked("negation")


def _is_bare_heading(sentence: Sentence, note: TextIndex) -> bool:
    """A line such as "ALLERGIES" or "Family history", or the note's title."""
    lines, kinds = note.passage.lines, {mention.kind for mention in sentence.mentions}
    is_line = (not sentence.start or sentence.start in lines) and sentence.stop in lines
    if not (is_line and kinds) or note.tokens.gap(sentence.stop).startswith("."):
        return False
    if not sentence.start and len(lines) > 3 and kinds.isdisjoint(NUMERIC | {"negation", "drug", "finding"}):
        return True
    in_capitals = "".join(note.passage.written[sentence.start : sentence.stop]).isupper()
    return kinds <= (_HEADING_KINDS | {"word", "general"} if in_capitals else _HEADING_KINDS)


def _is_bare_denial(sentence: Sentence) -> bool:
    denies = bool(sentence.mentions) and sentence.mentions[0].sense.key in ("negation:", "answer:no")
    return denies and not any(mention.kind in CONTENT for mention in sentence.mentions)


def _deny(heading: Sentence, cue: Mention) -> None:
    """ "None." under "Allergies" denies them."""
    for mention in heading.mentions:
        mention.context = {**mention.context, "negation": Modifier(Strength.FIRM, cue)}


def _opens_a_plan(opening: Sentence) -> bool:
    return opening.is_instruction and any(each.kind == "heading" for each in opening.mentions if is_label(each))


def _lent_by(opening: Sentence) -> dict[str, Modifier]:
    cues = (mention for mention in opening.mentions if mention.kind in _LENT and is_label(mention))
    return {cue.kind: Modifier(Strength.LIKELY, cue) for cue in cues}
