"""Carries out spoken commands, and takes away the punctuation that an engine put around their words."""

import re

from scribeindex.corpus.script import command_list
from scribeindex.languages import load
from scribeindex.text.medical import medical_tokeniser
from scribeindex_rules.cues import capitalised, cues, lower_items

_DELETE_SENTENCE, _DELETE_WORD = "sentence", "word"
_MARKS = ".,;:!?"
_LAST_WORD = re.compile(r"(\w+)[ -]+$")
_SENTENCE_START = re.compile(r"(?:^|[.!?] +|\n(?:- )?)$")
# The full stop of an ordinal, an initial or a title ends no sentence.
_SENTENCE_END = re.compile(r"(?:(?<!\b\w)(?<!\b\d\d)(?<!\b[DM][rs])(?<!\bMrs)(?<!\bProf)\.|[!?:]) +|\n(?:- )?")
_ABBREVIATION = re.compile(r"\b\w\. ?\w\.$")
_CONTEXT = 80
_MOST_WORDS_DELETED = 20


class Commands:
    def __init__(self, language: str) -> None:
        data = cues(language)
        self._effects = dict(command_list(language))
        self._effects |= dict.fromkeys(map(str.casefold, lower_items(data["delete_sentence"])), _DELETE_SENTENCE)
        self._effects |= dict.fromkeys(map(str.casefold, lower_items(data["delete_word"])), _DELETE_WORD)
        self._ambiguous = {words: tuple(lower_items(after)) for words, after in data["ambiguous"].items()}
        self._literal_after, self._numeric, self._only_apart = (
            set(lower_items(data[name])) for name in ("literal_after", "numeric", "only_apart")
        )
        self._opener = re.compile(
            rf"(?<= )(?:{'|'.join(map(capitalised, lower_items(load(language, 'sentences.yaml')['openers'])))}) "
        )
        self._tokenise = medical_tokeniser(language)
        self._phrases = sorted(self._effects, key=len, reverse=True)
        spelt = "|".join(f"({phrase.replace(' ', '[ -]+').replace('ss', '(?:ss|ß)')})" for phrase in self._phrases)
        self._command = re.compile(rf"(?<![\w'’-])(?:{spelt})(?![\w'’]|-\w)", re.IGNORECASE)

    def apply(self, text: str) -> str:
        done, place, previous = "", 0, ""
        for match in self._command.finditer(text):
            words = self._phrases[(match.lastindex or 1) - 1]
            between = text[place : match.start()]
            follows_command = bool(previous) and not between.strip(f"{_MARKS} ")
            if self._is_literal(words, text, match, follows_command):
                continue
            said, effect = _after(done, previous, between), self._effects[words]
            carried_out = (
                self._less_a_sentence(said) if effect == _DELETE_SENTENCE else _carry_out(said, effect, follows_command)
            )
            if carried_out is None:
                continue
            done, previous = carried_out, effect
            place = match.end()
        return _after(done, previous, text[place:]).strip() if previous else text

    def _less_a_sentence(self, done: str) -> str | None:
        """None where the last sentence's start is unsure. The command then stays, and nothing is lost."""
        said = done.rstrip(f"{_MARKS} \n")
        start = max((end.end() for end in _SENTENCE_END.finditer(said)), default=0)
        start = max((opener.start() for opener in self._opener.finditer(said, start)), default=start)
        return said[:start] if len(said[start:].split()) <= _MOST_WORDS_DELETED else None

    def _is_literal(self, words: str, text: str, match: re.Match[str], follows_command: bool) -> bool:
        if words not in self._ambiguous:
            return False
        before, after = text[max(0, match.start() - _CONTEXT) : match.start()], text[match.end() :][:_CONTEXT]
        last = None if follows_command else _LAST_WORD.search(before)
        if last and last[1].lower() in self._literal_after:
            return True
        if any(re.match(rf" +{word}\b", after, re.IGNORECASE) for word in self._ambiguous[words]):
            return True
        if words in self._numeric and last and re.match(r" +\w", after):
            neighbours = (self._tokenise(word).words for word in (last[1], after.split()[0]))
            return all(word and word[0][0].isdigit() for word in neighbours)
        apart = not last and after[:1] in _MARKS
        return words in self._only_apart and not (apart or self._command.match(after.lstrip()))


def _carry_out(done: str, effect: str, follows_command: bool) -> str:
    if effect == _DELETE_WORD:
        return re.sub(r"\S+$", "", done.rstrip(f"{_MARKS} \n"))
    if not follows_command:
        # The engine's own full stop stays in front of a new line or bracket, and gives way to a spoken mark.
        opening = effect.startswith(("\n", " "))
        done = done.rstrip(", ") if opening or _ABBREVIATION.search(done.rstrip(", ")) else done.rstrip(f"{_MARKS} ")
    done = done.rstrip(" ")
    return done + (effect.lstrip(" ") if not done or done.endswith("\n") else effect)


def _after(done: str, effect: str, text: str) -> str:
    """Join the text that follows a command."""
    if not effect:
        return text
    rest = re.sub(rf"^(?:\s|[{_MARKS}](?!\d))+", "", text)
    closing = effect.endswith(" ") and effect.strip() in (")", "“", "”")
    if closing and rest and text.lstrip().startswith("."):
        done = f"{done.rstrip()}. "
    return done + (capitalised(rest) if _SENTENCE_START.search(done[-4:] if done else "") else rest)
