"""Signs that are no words: invisible characters, sounds in brackets, and vendors' markup for layout."""

import re
import unicodedata

from scribeindex.formats.speech.draft import Draft
from scribeindex.formats.speech.origin import Replacement

# A terminal's colours, a soft hyphen, zero-width spaces and marks of direction. Joiners spell words in Persian and in
# Indic scripts, and stay there.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|"
    r"\xad\r?\n(?=[a-zäöüß])|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]+"
    r"|[\u200c\u200d]++(?<![^\0-\u052f\u200c\u200d].)"
)
# One character for a whole unit, such as ℃ or ㎎, or a full-width digit, as phones' keyboards offer them.
_COMPATIBILITY_SIGN = re.compile("[℃℉\u3380-\u33df０-９]")
# What a chat model or a web form puts around the words: a code fence's line, and HTML's tags for type and layout.
_FENCE = re.compile(r"^[ \t]*```[a-z]*[ \t]*(?:\r?\n|\Z)", re.MULTILINE)
_TAG = re.compile(
    r"</?(?:(?P<block>br|p|div|h[1-6]|[ou]l|li)|b|i|u|em|strong|span|mark)(?:\s+[a-z-]+=\"[^\"<>]*\")*\s?/?>",
    re.IGNORECASE,
)

# No finding is written like this, in whatever brackets.
_ONLY_SOUNDS = (
    "applause|applaus|blank[ _]audio|chuckles|chuckling|clears (?:his |her )?throat|cross-?talk(?:ing)?|gelächter"
    "|giggles|inaudible|indistinct|lacht|laughs|laughing|laughter|music play(?:s|ing)|no[ _]speech|räuspert sich"
    "|seufzt|sighs|smacks lips|speaker_turn|unintelligible|unk|unv\\.?|audio cuts out"
    "|(?:speaking in|speaks in|speaking) (?:a )?foreign language"
)
# In a letter, "(coughing)" may be a symptom, and "(Pause)" one of the heart.
_ALSO_WORDS = (
    "beep(?:s|ing)?|breath(?:es|ing)?|coughs|coughing|geräusche?|hintergrundgeräusche?|hustet|lachen|laugh|music|musik"
    "|(?:background |vocalized.|spoken.)?noises?|pause|räuspern|schweigen|seufzen|sigh|sil|silence|sniffs|static|stille"
    "|throat clearing|clearing throat|(?:keyboard )?(?:typing|clicking)|unverständlich|weint|sounds?"
    "|(?:upbeat |soft |gentle |dramatic |background |leise |hintergrund)musi[ck]|telefon klingelt"
    "|(?:tele)?phone (?:rings|ringing)|door (?:opens|closes|slams)"
)
# f4 gives a reason for what is not understood, and other services its time.
_SOUND = re.compile(
    rf"[\[(*<]\(? ?(?:(?P<sure>{_ONLY_SOUNDS})(?:, [\w ]{{1,30}}| [\d:]{{4,8}})?"
    rf"|{_ALSO_WORDS}|cough|husten)\.? ?\)?[\])*>]"
    r"|[♪♫]+|%hesitation",
    re.IGNORECASE,
)
# As f4's rules and noScribe in its languages mark a pause: (..), (4), (11 Sekunden Pause).
_PAUSE = re.compile(
    r"\((?:\.{1,10}|…)\)|[(（](?=[^()]{0,20}\d)(?=[^()]{0,25}?(?:paus[ae]|пауза|休止|停顿|暂停))[^()（）]{1,40}[)）]",
    re.IGNORECASE,
)
_SECONDS_OF_PAUSE = re.compile(r"\(\d{1,2}\)")
_ENDS_SENTENCE = re.compile(r"(?:\A|[.!?…\n\r\])]|\d:)[ \t]*\Z")

# What a spoken command stands for, with the spaces that it keeps on either side. Google's medical models write the
# command in square brackets, and MedASR in braces.
_LAYOUT = {
    ". ": "period, full stop",
    ", ": "comma",
    ": ": "colon",
    "; ": "semicolon",
    "? ": "question mark",
    "! ": "exclamation point, exclamation mark",
    "/": "slash",
    "-": "hyphen",
    " - ": "dash",
    ' "': "quote, open quote",
    '" ': "unquote, end quote, close quote",
    " (": "open parenthesis, open paren",
    ") ": "close parenthesis, end parenthesis, close paren",
    "\n": "new line, newline, next line, next point, next number, number next, next item, next row, next problem, "
    "next problem number",
    "\n\n": "new paragraph, next paragraph, next section",
    " ": "end dictation, caps, capitalization",
}
_EFFECTS = {command: effect for effect, commands in _LAYOUT.items() for command in commands.split(", ")}
# Deepgram's are a backslash and an n, or real line breaks where a program has unescaped them.
_MARKUP = re.compile(
    rf"[\[{{](?P<command>(?i:{'|'.join(_EFFECTS)}))[\]}}]|<(?P<breaks>(?:\\n|\r?\n){{1,2}})>"
    r"|\[(?P<heading>[A-Z]{4}[A-Z /]{0,40})\]:?"
)


def drop_invisible(draft: Draft) -> None:
    """Remove terminal colours, soft hyphens and other invisible characters."""
    if not draft.text.isascii() or "\x1b" in draft.text:
        draft.apply([Replacement(*match.span()) for match in _INVISIBLE.finditer(draft.text)])


def spell_compatibility_signs(draft: Draft) -> None:
    """Replace signs such as ℃, ㎎ and ５ with their plain characters."""
    if not draft.text.isascii():
        signs = _COMPATIBILITY_SIGN.finditer(draft.text)
        draft.apply([Replacement(*sign.span(), unicodedata.normalize("NFKC", sign[0])) for sign in signs])


def drop_formatting(draft: Draft) -> None:
    """Remove code fences and HTML tags. A tag that starts or ends a block leaves a line break."""
    if "```" in draft.text:
        draft.apply([Replacement(*fence.span()) for fence in _FENCE.finditer(draft.text)])
    tags = list(_TAG.finditer(draft.text))
    # By itself, "<b>" may be anybody's way to write a letter.
    if any("/" in tag[0] or tag[0].lower() == "<br>" for tag in tags):
        draft.apply([Replacement(*tag.span(), "\n" if tag["block"] else "") for tag in tags])


def drop_sounds(draft: Draft, in_transcript: bool) -> None:
    """Remove annotations of sounds and pauses, such as "[laughs]". Other text in brackets stays."""
    text = draft.text
    found = list(_SOUND.finditer(text))
    line_starts = {line.start for line in draft.lines()} if found else set()

    def is_sound(match: re.Match[str]) -> bool:
        if text[match.start() - 1 : match.start()] == "*" or text[match.end() : match.end() + 1] == "*":
            return False  # A word in bold.
        if in_transcript or match["sure"] or match[0][0] not in "(*":
            return True
        stands_apart = match.start() in line_starts or _ENDS_SENTENCE.search(
            text[max(match.start() - 9, 0) : match.start()]
        )
        return bool(stands_apart) and match[0][1:-1].lower() not in ("cough", "husten")

    spans = [match.span() for match in found if is_sound(match)]
    if in_transcript:
        spans += [match.span() for match in _PAUSE.finditer(text)]
    if in_transcript and draft.time_marks:
        spans += [match.span() for match in _SECONDS_OF_PAUSE.finditer(text)]
    draft.cut(spans)


def carry_out_layout(draft: Draft) -> None:
    """Turn each run of a vendor's markup into the punctuation and the line breaks that it stands for."""
    text = draft.text
    found = list(_MARKUP.finditer(text))
    # By itself, a heading in brackets may be anybody's way to write one.
    if all(match["heading"] for match in found):
        return
    edits: list[Replacement] = []
    for match in found:
        start, end = match.span()
        while start > (edits[-1].end if edits else 0) and text[start - 1] == " ":
            start -= 1
        while text[end : end + 1] == " ":
            end += 1
        effect = _effect_of(match)
        if (match["command"] or "").lower() in ("caps", "capitalization") and text[end : end + 1].islower():
            effect, end = effect + text[end].upper(), end + 1
        if edits and edits[-1].end == start:
            before = edits.pop()
            start, effect = before.start, _in_a_row(before.text, effect)
        edits.append(Replacement(start, end, effect))
    draft.apply([_trimmed(edit, text) for edit in edits])


def _effect_of(markup: re.Match[str]) -> str:
    if markup["heading"]:
        return f"\n{markup['heading'].strip().capitalize()}: "
    if markup["breaks"]:
        return "\n" * len(re.findall(r"\\n|\n", markup["breaks"]))
    return _EFFECTS[markup["command"].lower()]


def _in_a_row(first: str, second: str) -> str:
    if first.endswith("\n"):
        # A heading needs no line of its own where one has just begun.
        return first + (second.lstrip() if second.strip() else second.lstrip(" "))
    return first.rstrip(" ") + second.removeprefix(":" if first.endswith(": ") else "")


def _trimmed(edit: Replacement, text: str) -> Replacement:
    effect = edit.text
    if edit.start == 0 or text[edit.start - 1] == "\n":
        effect = effect.lstrip() if effect.strip() else effect.lstrip(" ")
    # Automatic punctuation may have set the same mark already.
    elif effect[:1] in ".,:;?!" and text[edit.start - 1] == effect[:1]:
        effect = effect[1:]
    return edit._replace(text=effect.rstrip(" ") if text[edit.end : edit.end + 1] in ("", "\n") else effect)
