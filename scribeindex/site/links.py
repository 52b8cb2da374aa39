"""Addresses, as one page of the site or the one-file report needs them. They hold only safe characters."""

from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from scribeindex.site.language import LANGUAGES


@dataclass(frozen=True)
class Links:
    """Makes relative links from one page to the others."""

    # This page's path in its language's folder.
    here: str = ""
    language: str = "en"
    release: str = ""
    corpus: str = ""
    # Whether the page is part of the owner's own report, which is not to be published.
    private: bool = False

    def at(self, corpus: str) -> Self:
        return replace(self, corpus=corpus)

    def of(self, release: str) -> Self:
        return replace(self, release=release)

    def page(self, path: str, anchor: str = "") -> Markup:
        return Markup("../" * self.here.count("/") + path + (f"#{anchor}" if anchor else ""))

    def file(self, path: str) -> Markup:
        """Data and audio stand once, beside the English pages."""
        return self.page("../" * LANGUAGES[self.language].count("/") + path)

    def twin(self, language: str) -> Markup:
        """The link to this page in another language."""
        return self.file(LANGUAGES[language] + self.here)

    def engine(self, page: str) -> Markup:
        return self.page(f"engines/{page}.html")

    def method(self, name: str, anchor: str = "") -> Markup:
        return self.page(f"{self.release}/method/{name}.html", anchor)

    def term(self, name: str) -> Markup:
        return self.method("figures", name)

    def data(self, path: str) -> Markup:
        return self.file(f"{self.release}/corpora/{self.corpus}/{path}")

    def within(self, name: str, anchor: str = "") -> Markup:
        """A page of the corpus."""
        return self.page(f"{self.release}/corpora/{self.corpus}/{name}.html", anchor)

    def result(self, result: str, name: str = "index", anchor: str = "") -> Markup:
        return self.within(f"results/{result}/{name}", anchor)

    def recording(self, result: str, page: str, anchor: str = "") -> Markup:
        return self.result(result, f"recordings/{page}", anchor)

    def id(self, anchor: str) -> Markup:
        """What an element on this page is called, so that links with this anchor find it."""
        return Markup(anchor)


class ReportLinks(Links):
    """In the report, every page is a section, and its name starts the ids in it."""

    def page(self, path: str, anchor: str = "") -> Markup:
        return Markup(f"#{path.removesuffix('.html')}" + (f"/{anchor}" if anchor else ""))

    def within(self, name: str, anchor: str = "") -> Markup:
        return self.page(name, anchor)

    def method(self, name: str, anchor: str = "") -> Markup:
        return self.page(f"method/{name}", anchor)

    def id(self, anchor: str) -> Markup:
        return Markup(self.page(self.here, anchor)[1:])
