"""From a text as it was written to what was said in it, and by whom.

This is the one place that takes labels, time marks, sounds and vendors' markup out of a text. It is the same for a
string, a file and a stored output, and depends only on whether the track takes the text for a conversation.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scribeindex.formats.speech.draft import Draft
from scribeindex.formats.speech.origin import Origin
from scribeindex.model import Timing, Turn

_ODD_CHARACTER = re.compile(r"[℃℉\u3380-\u33df０-９\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff♪♫]")
_CLOCK = re.compile(r":(?<=\d:)\d")
_SIGNS = (*"[(<{*`", "%h", "speaker", "sprecher", "spk", "guest-", "noscribe", "transcri", "transkri")


class Speech(NamedTuple):
    """The spoken words of a text, with their times and speakers, and the mapping back to the text as written."""

    text: str
    times: Sequence[Timing]
    turns: Sequence[Turn]
    origin: Origin


def read_speech(text: str, times: Sequence[Timing] = (), turns: Sequence[Turn] = (), *, conversation: bool) -> Speech:
    """Strip speaker labels, time marks, sounds and markup from a text. `times` and `turns` are the file's own."""
    if _is_plain(text, conversation):
        return Speech(text, times, turns, Origin(text))
    from scribeindex.formats.speech import exports, headings, labels, signs, time_marks

    draft = Draft(text, times, turns)
    signs.drop_invisible(draft)
    signs.spell_compatibility_signs(draft)
    signs.drop_formatting(draft)
    exported = exports.drop_title(draft, conversation)
    if conversation:
        exports.drop_paragraph_numbers(draft)
    headings.take_headings(draft, named=conversation or exported)
    time_marks.take_time_marks(draft, in_transcript=conversation or exported)
    signs.drop_sounds(draft, in_transcript=conversation or exported)
    labels.take_labels(draft, conversation, exported)
    exports.drop_footer(draft)
    if conversation and (draft.has_labels or draft.time_marks):
        exports.drop_front_matter(draft)
        draft.join_lines()
    signs.carry_out_layout(draft)
    if not draft.rewrites:
        return Speech(text, times, turns, Origin(text))
    return Speech(draft.text, draft.times(), draft.turns(), Origin(text, tuple(draft.rewrites)))


def _is_plain(text: str, conversation: bool) -> bool:
    """A quick test that no pattern can match, which spares most texts the time to compile them."""
    if conversation and any(sign in text.strip() for sign in ":：\n\r"):
        return False
    lowered = text.lower()
    has_odd_character = not text.isascii() and _ODD_CHARACTER.search(text)
    return not (has_odd_character or _CLOCK.search(text) or any(sign in lowered for sign in _SIGNS))
