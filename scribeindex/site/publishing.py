"""Runs MkDocs on one language's pages. Nothing else calls it."""

import logging
import os
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin

from scribeindex.errors import InputError
from scribeindex.site.language import LANGUAGES, language
from scribeindex.site.tables import FinishedTables
from scribeindex.site.templates import compiled_templates
from scribeindex.storage import bundled


class _CompiledTheme(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_env(self, env: Environment, /, **_: Any) -> None:
        env.bytecode_cache = compiled_templates("theme")


def run_mkdocs(root: Path, pages: Path, site: Path, code: str, navigation: list[Any], private: bool) -> None:
    config_file = root / "mkdocs.yml" if (root / "mkdocs.yml").is_file() else bundled("mkdocs.yml")
    handler = logging.StreamHandler()
    handler.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    # MkDocs would write today's date into the sitemap, and two builds would differ.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")
    try:
        folders = {"docs_dir": str((pages / LANGUAGES[code]).resolve()), "site_dir": str(site.resolve())}
        others = "\n".join(f"/{path}" for path in LANGUAGES.values() if path)
        config = load_config(str(config_file), nav=navigation, strict=True, exclude_docs=others, **folders)
        _adapt(config, code, private)
        build(config)
    except MkDocsException as error:
        raise InputError(f"MkDocs could not build the site: {error.message}", config_file) from error
    finally:
        logger.removeHandler(handler)


def _adapt(config: Any, code: str, private: bool) -> None:
    """What our pages need, whatever the owner's settings are."""
    config.use_directory_urls = False
    config.markdown_extensions.append(FinishedTables())
    config.plugins["compiled-theme"] = _CompiledTheme()
    config.theme["language"] = code
    # After the owner's own folder, so that it can override ours.
    config.theme.dirs.insert(bool(config.theme.custom_dir), str(bundled("site_templates/theme")))
    config.extra_css = list(dict.fromkeys(["assets/scribeindex.css", *config.extra_css]))
    config.extra_javascript.append("assets/scribeindex.js")
    up = "../" * LANGUAGES[code].count("/")
    twins = [(other, language(other)("language"), up + LANGUAGES[other]) for other in LANGUAGES if other != code]
    # With a list there, the theme would lead to the other language's home page.
    config.extra |= {"alternate": True, "twins": twins}
    if config.site_url:
        config.site_url += LANGUAGES[code]
    if private:
        config.site_name += f" ({language(code)('private')})"
