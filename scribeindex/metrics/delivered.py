"""The tokens that rules read, whatever profile counts the words, and what became of the instructions."""

from scribeindex.dictation.delivery import Delivery, deliver
from scribeindex.dictation.tracing import Tracer
from scribeindex.metrics.pair import Pair, Setting, Source
from scribeindex.text.profiles import Profile, get_profile, medical_profile_name
from scribeindex.text.tokens import Tokens


def reading_profile(setting: Setting) -> Profile:
    return get_profile(medical_profile_name(setting.language), setting.language)


def target_tokens(source: Source) -> Tokens:
    profile, target = source.setting.shared(reading_profile), source.reference.texts.target
    return source.tokens if profile is source.setting.profile and target == source.text else profile.tokenise(target)


def reading_tokens(pair: Pair, text: str) -> Tokens:
    profile = pair.setting.shared(reading_profile)
    return pair.output_tokens if profile is pair.setting.profile and text == pair.output else profile.tokenise(text)


def delivered_tokens(pair: Pair) -> Tokens:
    return reading_tokens(pair, pair.output)


def _tracer(source: Source) -> Tracer:
    return Tracer(source.reference.texts, source.setting.shared(reading_profile).tokenise)


def delivery_of(pair: Pair) -> Delivery:
    if not pair.reference.texts.instructions:
        return Delivery(pair.output)
    return deliver(pair.source.shared(_tracer), pair.shared(delivered_tokens), pair.form == "verbatim")
