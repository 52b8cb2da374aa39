"""What transcripts hold beside the words that were said: tags, sounds, times and speakers' labels."""

import re
from collections import Counter
from collections.abc import Sequence

from scribeindex.formats.files import lines_of

_SOUNDS = (
    "applause|applaus|beep|blank.audio|breath(?:ing)?|coughs|coughing|crosstalk|gelächter|geräusch|hustet|inaudible"
    "|lachen|lacht|laugh(?:s|ing|ter)?|music(?: playing)?|musik|(?:background |vocalized.|spoken.)?noise|pause"
    "|räuspert sich|clears throat|seufzt|sighs|sil|silence|stille|unintelligible|unk|unverständlich"
)
# Only known sounds: other text in brackets is text, and so is "<5 mg".
_SOUND = re.compile(rf"[\[(*] ?(?:{_SOUNDS}) ?[\])*]|[♪♫]|%hesitation", re.IGNORECASE)
_STYLE = re.compile(
    r"<rt>[^<]*|</?(?:[biu]|c|ruby|rt|font|span)(?:[. ][^<>]*)?>|\{\\[^{}]*\}|\{/?[biu]\}", re.IGNORECASE
)
INLINE_TIME = re.compile(r"<\d[\d:]*:\d\d[.,]\d+>")
_TAG = re.compile(r"</?[A-Za-z_][\w.:-]*(?: [\w:-]+=[^<>]*)? ?/?>|<(?:v|lang)[. ][^<>]*>")
_SPACE_BEFORE_STOP = re.compile(r"(?<!\0)\0++(?=[.,;:!?]|$)")

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
_STAMP = rf"(?:[\[(]{_TIME}(?: ?-{{1,2}}>? ?{_TIME})?[\])]|{_TIME})"
_NUMBERED = r"(?:speaker|sprecher(?:in)?|spk|spkr)(?:[ _-]?\d{1,3}|[ _-][a-z])"
_ROLE = (
    r"(?:doctor|physician|clinician|provider|nurse|therapist|patient(?:in|_guest)?|interviewer(?:in)?|interviewee"
    r"|respondent|participant|moderator(?:in)?|speaker|sprecher(?:in)?|arzt|ärztin|pflegekraft|befragter?)"
    r"(?: ?\d{1,2})?"
    r"|(?:dr|prof|mr|mrs|ms|herr|frau)\.? [\w-]{1,30}"
)
_KNOWN = rf"(?:{_NUMBERED}|{_ROLE})"
# A role with no colon and no time is a word, which may well stand alone on a line.
_KNOWN_LABEL = re.compile(
    rf"\s*(?:{_STAMP}\s{{1,3}})?(?:[\[(](?P<a>{_KNOWN})[\])]:?|(?P<b>{_NUMBERED}(?=\s*$)|{_KNOWN}(?=\s{{0,3}}[:\d\[(]))"
    rf"(?:(?:\s{{1,3}}{_STAMP})? ?:(?!\d)|(?:\s{{1,3}}{_STAMP})?\s*$))(?:\s{{1,3}}[\[(]{_TIME}[\])])?\s*",
    re.IGNORECASE,
)
_ANY_LABEL = re.compile(
    r"\s*(?:\[(?P<a>[^\W\d][\w .'-]{0,39})\]:?|(?P<b>[^\W\d][\w.'-]{0,24}(?: [\w.'-]{1,24}){0,2}):)\s+"
)
_IS_NUMBERED = re.compile(_NUMBERED, re.IGNORECASE).fullmatch
# A dash in front of a digit may be a minus.
_TURN = re.compile(r"\s*(?:>>+|[-–—](?=\s*[^\s\d]))\s*")
# As Whisper's programs print each line.
_PRINTED_TIMES = re.compile(rf"^\[{_TIME} --> {_TIME}\][ \t]*", re.MULTILINE)


def without_markup(text: str) -> str:
    """A style may change inside a word, while any other tag stands between two."""
    text = _TAG.sub("\0", _STYLE.sub("", INLINE_TIME.sub("", text)))
    return _SPACE_BEFORE_STOP.sub("", _SOUND.sub("\0", text)).replace("\0", " ")


def cues_without_labels(cues: Sequence[Sequence[str]]) -> list[str]:
    """Each cue's lines as one text. A name counts as a speaker's only where cues mostly begin with recurring ones."""
    cues = [[_after(_KNOWN_LABEL, _after(_TURN, line)) for line in cue] for cue in cues]
    labels = [_ANY_LABEL.match(cue[0]) for cue in cues if cue]
    names = Counter(map(_name, labels))
    unlabelled = names.pop("", 0)
    # Subtitles write a speaker's name in capitals. Shorter ones are as likely an EKG or a CRP.
    capitals = {_name(label) for label in labels if label and label[0].isupper() and len(_name(label)) > 3}
    recurring = {name for name, count in names.items() if count > 1}
    speakers = recurring | capitals
    if sum(names[name] for name in speakers) * 2 < names.total() + unlabelled:
        speakers = set()
    elif recurring and not unlabelled:
        speakers = set(names)
    return [
        " ".join(_after(_ANY_LABEL, line) if _name(_ANY_LABEL.match(line)) in speakers else line for line in cue)
        for cue in cues
    ]


def dialogue_without_labels(text: str) -> str:
    """Only a text that is plainly a dialogue is touched, since a letter may well begin with "Patient:"."""
    text = _PRINTED_TIMES.sub("", text)
    lines = [line for line in lines_of(text) if line.strip()]
    names = Counter(_name(_KNOWN_LABEL.match(line)) for line in lines)
    unlabelled = names.pop("", 0)
    take_turns = len(names) > 1 and (not unlabelled or (max(names.values()) > 1 and names.total() * 3 >= unlabelled))
    if not (take_turns or any(map(_IS_NUMBERED, names))):
        return text
    return " ".join(filter(None, (without_markup(_after(_KNOWN_LABEL, line)).strip() for line in lines)))


def _name(label: re.Match[str] | None) -> str:
    return (label["a"] or label["b"]).casefold() if label else ""


def _after(label: re.Pattern[str], line: str) -> str:
    return line[match.end() :] if (match := label.match(line)) else line
