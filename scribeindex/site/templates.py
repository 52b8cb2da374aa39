"""Fills the templates. Every value is escaped unless it is `Markup`."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

from scribeindex.metrics.support import OUTCOMES
from scribeindex.results import display
from scribeindex.results.published import as_ranked, flatten, look_up, undecided_range, value_of
from scribeindex.results.score import INPUTS
from scribeindex.site import charts, overview
from scribeindex.site.escaping import markdown_text, page_title
from scribeindex.site.language import LANGUAGES, language
from scribeindex.site.links import Links
from scribeindex.storage import bundled
from scribeindex.version import __version__

_FILTERS = (
    display.rank,
    display.clock,
    display.words_of,
    as_ranked,
    look_up,
    flatten,
    page_title,
    undecided_range,
    value_of,
)
_OF_EVERY_DICT = frozenset(dir(dict))


class _Environment(Environment):
    """Looks up a dict's keys before its attributes, since templates mostly read JSON.

    Jinja tries the attribute first, at the cost of an exception. Without this override, the 636 evidence pages of the
    German dictations take 6.1 s of CPU time in place of 5.4 s.
    """

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj and attribute not in _OF_EVERY_DICT:
            return obj[attribute]
        found = getattr(obj, attribute, None)
        return super().getattr(obj, attribute) if found is None else found


def compiled_templates(kind: str) -> FileSystemBytecodeCache:
    """Jinja's bytecode cache, in the user's temporary folder. Compiling takes longer than a small build."""
    return FileSystemBytecodeCache(pattern=f"scribeindex-{__version__}-{kind}-%s")


@cache
def _environment(markdown: bool) -> Environment:
    environment = _Environment(
        loader=FileSystemLoader(bundled("site_templates")),
        bytecode_cache=compiled_templates("markdown" if markdown else "html"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        autoescape=True,
        finalize=markdown_text if markdown else None,
    )
    environment.filters |= {function.__name__: function for function in _FILTERS}
    environment.globals |= {
        "dash": display.DASH,
        "outcomes": OUTCOMES,
        "score_inputs": INPUTS,
        "charts": charts,
        "overview": overview,
        "languages": {code: language(code)("language") for code in LANGUAGES},
    }
    return environment


def render(template: str, link: Links, **context: Any) -> str:
    """Render a template of `site_templates/` in the language of `link`."""
    words = language(link.language)
    filled = _environment(template.endswith(".md")).get_template(f"{template}.j2")
    return filled.render(t=words, n=words.numbers, link=link, **context)
