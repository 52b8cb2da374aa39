"""What the files of a language's folder hold, but for the clinical ones. Only `language.yaml` must be there.

`Words` is a list in one string: "one, two words, three". Letter case and the profile's spellings do not matter in it.
"""

import re
from typing import Annotated, Literal, Self

import regex
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, model_validator


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"this is no pattern: {error}") from error
    return pattern


def _compiles_with_regex(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"this is no pattern: {error}") from error
    return pattern


def _has_entries(count: int) -> AfterValidator:
    def check(words: str) -> str:
        if words.count(",") + 1 != count:
            raise ValueError(f"this needs {count} entries")
        return words

    return AfterValidator(check)


Words = str
# One word, as the profile spells it.
Word = str
# For Python's `re`.
Pattern = Annotated[str, AfterValidator(_compiles)]
# For the package `regex`, which has classes such as \p{L}, and look-behinds of any length.
UnicodePattern = Annotated[str, AfterValidator(_compiles_with_regex)]
# Each pattern with its replacement, applied in order.
Substitutions = list[tuple[Pattern, str]]
# Each of the profile's words with the other ways to say or write it.
Ways = dict[str, Words]


class Part(BaseModel):
    """The base of the language files' models: immutable, and an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class About(Part):
    """language.yaml: a language's name and locale, and how the profile `multilingual` folds its letters."""

    # In English.
    name: str
    # The tag for a service that wants a region, such as "de-DE".
    locale: str | None = None
    # For the profile `multilingual`: letters that count as another, before case is folded.
    letters: dict[Annotated[str, Field(min_length=1, max_length=1)], str] = {}
    # Traditional Chinese characters count as their simplified forms.
    simplify_han: bool = False


class Numbers(Part):
    """How a language says and writes numbers, and the words that relate them."""

    decimal_mark: Literal[".", ","]
    # What is said for the decimal mark, for the dash of a range, and for the slash of a rate.
    point: Word
    range: Word
    per: Word
    # Finds the words that are worth asking text2num about. Where that lacks the language, list them in `whole_words`.
    cardinal: Pattern | None = None
    whole_words: dict[Word, str] = {}
    scales: dict[Word, PositiveInt] = {}
    # Each pattern gives the cardinal from which an ordinal is made.
    ordinals: Substitutions = []
    # After digits: the "th" of "4th".
    ordinal_endings: Words = ""
    # Endings that make a word of a number, each with what it adds: "dreimal" is "3x".
    endings: dict[str, str] = {}
    denominators: dict[Word, PositiveInt] = {}
    # Said for a zero among digits.
    zero: Words = ""

    # "twenty five" is one number.
    tens_first: bool = False
    # So are "one twenty" and "nineteen eighty four".
    said_in_pairs: bool = False
    # Of a unit. "one twenty milligrams" is 120 mg, and "one twenty milligram tablet" is not.
    plural_ending: str = ""
    # Ordinals that are also a unit ("a thirty second pause") or a fraction ("one third").
    ordinal_or_unit: Words = ""
    ordinal_or_fraction: Words = ""
    # As in "a hundred and five". After `between` it joins two numbers, unless another one follows.
    and_: Word | None = Field(None, alias="and")
    between: Word | None = None
    # As in "sieben und vierzig", which is read as one number only for the minutes of a time.
    ones_and_tens: Word | None = None
    # After these, `point` is a noun: "at this point five people". Without them, no decimal starts with it.
    before_noun_point: Words = ""

    articles: Words = ""
    # An article is the number one in front of any unit, dose form or period; or else only in front of these words.
    article_counts: bool = False
    counted_by_article: Words = ""
    # "half a tablet", "a quarter of a tablet"
    article_after_half: bool = False
    # "5 ml an hour" is a rate, unless one of these follows.
    after_duration: Words = ""

    # What is said in "3 times", "3 by 4 cm", "1 zu 10" and "7 von 10".
    times: Words = ""
    by: Word | None = None
    ratio: Word | None = None
    out_of: Word | None = None
    # The "in" of "one in a thousand". Near one of `ratio_cues`, `range` makes a ratio too: "two to one block".
    one_in: Word | None = None
    ratio_cues: Words = ""
    # "x 2" is "2x" in front of these.
    frequencies: Words = ""
    # What a number counts. It ends in front of them.
    dose_forms: Words = ""
    periods: Words = ""

    # A Roman numeral is a number after one of these, and after one of those with a full stop.
    graded: Words = ""
    graded_short: Words = ""
    # These link two numbers. A higher numeral after one of them is a number too.
    numeral_links: Words = ""
    # For a language that writes ordinals as "3.": it is one after these words, in front of those, or in front of a word
    # in lower case.
    before_ordinal: Words = ""
    after_ordinal: Words = ""


class Dates(Part):
    """How a language says and writes dates and times of day."""

    months: Annotated[Words, _has_entries(12)]
    # A space parts several forms of one month.
    short_months: Annotated[Words, _has_entries(12)] | None = None
    # Whether the month may stand in front of the day.
    month_first: bool = False
    # As in "the third of May".
    article: Word | None = None
    of: Word | None = None
    # "3.4." is a date after one of these; elsewhere it is a decimal at the end of a sentence.
    before_date: Words = ""
    # What follows an hour: "o'clock", the unit of "1400 hours", and "am, pm".
    clock: Word | None = None
    clock_unit: Word | None = None
    day_halves: Words = ""
    # The one of `day_halves` that adds twelve hours.
    afternoon: Word | None = None
    # The first number of "from 8 to 10 o'clock" is a time after one of these, or after one of `before_time`.
    before_span: Words = ""
    # "twenty twenty" is a year after one of these, or after a month.
    before_year: Words = ""
    # "eight thirty" is a time after one of these, and 830 elsewhere.
    before_time: Words = ""
    # "at 14.20" is a time after one of these, and a value elsewhere.
    timed_events: Words = ""
    # Phrases in front of an hour, with the minutes that they add. One that starts with a number needs `before_time`.
    clock_phrases: dict[str, int] = {}


class Codes(Part):
    """Digits that name something, and count nothing."""

    # Digits that are said one by one are a single code after these words. A phone number needs none.
    before_digits: Words = ""
    # As in "double oh".
    repeats: dict[Word, PositiveInt] = {}
    # After these, "two six" is the tooth 26.
    teeth: Words = ""
    # The letters of "L4/5" and "V1-V4".
    level_letters: Words = ""
    # After these, "9/10/10" is three scores.
    score_series: Words = ""
    # What else is said for the point of "E11.9".
    code_points: Words = ""
    # In front of these, "four oh" is the size 4-0.
    sutures: Words = ""
    # Near one of these, "twenty forty" is 20/40. Each distance has the lines of its chart.
    acuity: Words = ""
    acuity_scales: dict[str, list[PositiveInt]] = {}


class Unmarked(Part):
    """The neighbouring words that show a clipped word with no apostrophe, such as "cause" for "because"."""

    before: Words
    not_after: Words


class Contracted(Part):
    """What an ambiguous contraction means in front of certain words: the "'s" of "she's been" is "has"."""

    means: Word
    before: Words


class MedicalProfile(Part):
    """profile.yaml: the profile CODE-med-wer. Units go by their symbols (h, min), and a minus sign is "minus"."""

    hesitations: Words = ""
    # Hesitations too, except after a number or one of their words.
    hesitation_or_unit: dict[Word, Words] = {}
    # For each lower-case word of at least five letters.
    spellings: Substitutions = []
    # For each lower-case word. A space in the replacement makes two words.
    contractions: Substitutions = []
    # What the second part of a contraction stands for in front of certain words: the "'s" of "she's been".
    contracted: dict[Word, Contracted] = {}
    # What follows the apostrophe in a word, for engines that write "patient 's".
    clitics: Words = ""
    # Each stands for another word after an apostrophe: "'cause".
    clipped: dict[Word, Word] = {}
    # Where one of them does so with no apostrophe too: "cause I was ill", but not "can cause it".
    clipped_unmarked: dict[Word, Unmarked] = {}
    # Letters that spell one of these are that word, in any case: "e k g". So are three or more capitals.
    acronyms: Words = ""
    # Letters that are words, and so may stand beside an acronym: "a C T".
    letter_words: Words = ""
    # Written exactly so, these are other words than in lower case.
    exact: dict[str, Word] = {}
    words: Ways = {}
    units: Ways
    # Their signs may stand in front of the number.
    currencies: Words = ""
    # Each unit whose hundredths may be said after it, with their name: "zwölf Euro fünfzig".
    hundredths: Ways = {}
    # Written exactly so, each is a unit after a number; with a range, only after one from its least to its most.
    symbols: dict[str, Word] = {}
    symbol_ranges: dict[str, tuple[float, float]] = {}
    # Words that are the same only beside a number.
    after_number: Ways = {}
    before_number: Ways = {}
    between_numbers: Ways = {}
    # And only in a rate: the "d" of "mg/d".
    after_per: Ways = {}
    codes: Codes = Codes()
    numbers: Numbers
    dates: Dates


class Sentences(Part):
    """sentences.yaml. Its words are as they are written, without their full stops."""

    # Abbreviations that never end a sentence, that end one in front of a capital, and only in front of an opener.
    leading_abbreviations: Words = ""
    trailing_abbreviations: Words = ""
    abbreviations: Words = ""
    # A word that ends so is one of the last kind, and so is a single letter.
    abbreviation_endings: Words = ""
    # So is a word of up to so many letters, if the next is in lower case and no opener.
    longest_unlisted_abbreviation: int = 0
    # A letter after one of these is a name, as in "vitamin D", and no abbreviation.
    lettered: Words = ""
    # These have a capital only at the start of a sentence.
    openers: Words = ""
    # No sentence ends with one of these, so a line that does was wrapped.
    never_last: Words = ""
    # A comma after one of these counts even where a hesitation follows it.
    answers: Words = ""
    # A number with a full stop is an ordinal after one of these.
    before_ordinal: Words = ""
    # The script has no full stop, as Thai has none.
    space_ends_sentence: bool = False


class Commands(Part):
    """commands.yaml: the spoken commands of a dictation."""

    # What each spoken command puts into the document. A space marks the side on which it stands apart from a word.
    commands: dict[str, Words]


class NegationCue(Part):
    """A record of `cues.yaml`, less the keys that need a lexicon."""

    # A "small" phrase holds a word of negation and denies nothing, as "or not" does.
    kind: Literal["negation", "answer", "small"]
    phrases: Words = ""
    # In place of `phrases`, for an answer.
    values: dict[Literal["yes", "no"], Words] = {}

    @model_validator(mode="after")
    def _has_its_words(self) -> Self:
        if bool(self.values) == bool(self.phrases) or bool(self.values) != (self.kind == "answer"):
            raise ValueError("an answer needs `values`, and any other kind `phrases`")
        return self


class RedLines(Part):
    """red_lines.yaml: the word lists and settings that the red-line checks need for a language."""

    # The code of a language whose file this one overlays.
    like: str | None = None
    # wordfreq's code for the language. Its commonest words carry grammar, and count as no content.
    wordfreq: str | None = None
    # The commonest words, for a language that wordfreq lacks or splits in another way.
    common: Words = ""
    # How many English words one word says, such as 1.4 for Turkish.
    word_weight: PositiveFloat = 1
    # The script has no spaces.
    by_letter: bool = False
    # The only languages whose sentences can sound like this one's, or consist of its words. Without the key, any may.
    kindred: Words | None = None
    fillers: Words = ""
    # What negates and answers. A language that has `cues.yaml` takes that from there.
    cues: list[NegationCue] = []
    # Whether a word of negation always stands ahead of what it negates, so that one before a pause only answers.
    negation_leads: bool = False
    # Words that negate only after another, each with a pattern for that one: the French "plus".
    second_halves: dict[Word, Pattern] = {}
    # Words that come and go with a negation.
    partners: Words = ""
    # Words that are no cue, but may stand for a negation by their meaning or their sound. They are never a flip.
    negative_words: Words = ""
    # Patterns for one whole word. It is negated if the other text has the group `word` there, or a word that starts
    # with `stem` or closes with `ending` and a vowel. A pattern with no such group is a negation by itself.
    # A language that has `cues.yaml` has its affixes in `clinical.yaml` instead.
    negative_forms: list[UnicodePattern] = []
    # Number words that the profile does not read, and the words around numbers.
    numbers: Words = ""
    # What engines have learnt from subtitles to write into silence.
    stock: Words = ""
    # Words of the spoken language that the written one does not use.
    dialect: Words = ""


class NumberNames(Part):
    """The words for 0 to 99, from which digits get their pronunciation."""

    ones: Annotated[Words, _has_entries(20)]
    tens: Annotated[Words, _has_entries(8)]
    # Such as "{ones} und {tens}".
    tens_and_ones: str


class SoundRules(Part):
    """sounds.yaml: how spelling sounds, for sound-alike errors. `text/sounds.py` explains the notation."""

    rules: str
    # A word with none of these letters is said letter by letter.
    vowels: str
    letters: str
    # Words that the rules get wrong. With `plural_ending` they sound the same, and then that.
    words: str = ""
    plural_ending: str = ""
    numbers: NumberNames


class Voice(Part):
    """voice.yaml: how a synthetic voice says written text."""

    # Pico's names for them.
    voices: list[str] = Field(min_length=1)
    # Applied in order, while numbers are still digits. "3º" is an ordinal and "2026ʸ" a year.
    rewrites: list[tuple[UnicodePattern, str]] = []
    # A Roman numeral after one of these is a number too.
    graded: Words = ""
    # What an ordinal gets in place of `ordinal_base_ending`. The first whose patterns fit the text around it decides.
    ordinal_endings: list[tuple[UnicodePattern, UnicodePattern, str]] = []
    ordinal_base_ending: str = ""
    # How 1 is said in front of a unit, and in front of one that has a plural.
    one: Words = ""
    # Each symbol that follows a number, with its singular and plural.
    units: dict[str, Words]
    signs: dict[str, str]
    # Spelling rules that the voice lacks.
    sounds: list[tuple[UnicodePattern, str]] = []
    # Words that it says wrongly, each spelt as it should sound.
    pronunciations: dict[str, str] = {}


class Editing(Part):
    """editing.yaml: the cues of the post-processor `rules`."""

    # Commands that are ordinary words too, after one of `literal_after` or in front of one of their own words.
    ambiguous: dict[str, Words]
    literal_after: Words
    # Commands that are something else between two numbers, and those that count only where the engine set them apart.
    numeric: Words
    only_apart: Words
    delete_sentence: Words
    delete_word: Words
    # A sure cue announces a self-correction. A weak one has other uses, and counts only between two like values.
    sure_cues: Words
    weak_cues: Words
    # One word of a list can replace another.
    alternatives: list[Words]
    # Words that begin differently in one of these ways are different words. With one of `endings` they are the same.
    opposites: Words
    endings: Words
