"""Takes words, ids and audio out of a published corpus. Its figures always stay."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scribeindex.corpus.datasets import dataset_names
from scribeindex.corpus.disclosure import numbered_strata, public_settings, without_description
from scribeindex.corpus.manifest import Permissions
from scribeindex.corpus.workspace import Corpus, Workspace
from scribeindex.formats.folders import id_key
from scribeindex.results import schema
from scribeindex.results.layout import (
    Put,
    corpus_folders,
    encoded,
    evidence_file,
    read_json,
    reference_file,
    release_folders,
    result_file,
)
from scribeindex.results.published import PublishedCorpus
from scribeindex.sclite.summary import speaker_of
from scribeindex.storage import sha256

# sclite's table of speakers ends in Sum/Avg, Mean, S.D. and Median.
_SUMMARY_ROWS = 4
_IMPERSONAL_STRATA = ("specialty", "pronunciation", "conditions", "sample rate", "codec", "channels", "duration")
EVERYTHING = Permissions(text=True, audio=True, ids=True)
# By stratum and value, the value that takes its place.
_NewNames = dict[tuple[str, str], str]


@dataclass(frozen=True)
class Restriction:
    """What of a published corpus may stay."""

    permitted: Permissions = EVERYTHING
    # The recordings of which nothing but figures stays, by their number.
    withdrawn: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Withdrawal:
    """What the owner asks to take out. By default that is all that has left data/, or is no longer permitted."""

    corpus: str | None = None
    # As `id_key` gives them. Without any, the whole corpus.
    ids: frozenset[str] = frozenset()

    def covers(self, corpus: PublishedCorpus) -> bool:
        return self.corpus in (None, corpus.source_name)

    def recordings(self, corpus: PublishedCorpus, removed: frozenset[int]) -> frozenset[int]:
        """Those to take out of a corpus that it covers, of which `removed` have left data/."""
        recordings = dict(enumerate(corpus.data.recordings, 1))
        if self.ids:
            # One that was published without its id is known only by its audio having left.
            named = {number: recordings[number].id for number in removed}
            return frozenset(number for number, name in named.items() if not name or id_key(name) in self.ids)
        if self.corpus:
            return frozenset(number for number, recording in recordings.items() if not recording.withdrawn)
        return removed


def absent_sources(workspace: Workspace) -> list[str]:
    """The corpora, other than public data sets, that have left data/ and of which a release still holds recordings."""
    folders = (folder for release in release_folders(workspace.published) for folder in corpus_folders(release))
    present = {*workspace.corpus_names(), *dataset_names()}
    absent = (corpus for corpus in map(PublishedCorpus.open, folders) if corpus.source_name not in present)
    return sorted({corpus.source_name for corpus in absent if removed_recordings(corpus, None)})


def permissions_used(corpus: PublishedCorpus) -> Permissions:
    """What a published corpus holds beside its figures."""
    recordings = corpus.data.recordings
    strata = [each.strata for each in recordings]
    settings = [result.configuration.settings for result in corpus.results]
    described = corpus.data.model_dump(include={"title", "version", "description", "limits", "credit", "translations"})
    return Permissions(
        description=without_description(corpus.data.name, described) != described,
        strata=numbered_strata(strata) != strata,
        settings=any(public_settings(each, free_text=False) != each for each in settings),
        text=any(each.page for each in recordings),
        audio=any(each.audio for each in recordings),
        ids=any(each.id for each in recordings),
    )


def exceeds(used: Permissions, permitted: Permissions) -> bool:
    """Whether a published corpus holds text, audio or ids that are not permitted."""
    ids_permitted = permitted.ids or permitted.text
    return (
        (used.text and not permitted.text) or (used.audio and not permitted.audio) or (used.ids and not ids_permitted)
    )


def has_unpermitted_free_text(used: Permissions, permitted: Permissions) -> bool:
    """Whether a published corpus holds a description, strata or settings that are not permitted."""
    return (
        (used.description and not permitted.free_description)
        or (used.strata and not permitted.free_strata)
        or (used.settings and not permitted.free_settings)
    )


def removed_recordings(published: PublishedCorpus, source: Corpus | None) -> frozenset[int]:
    """The recordings whose id, words or audio are published, and that their corpus no longer has.

    A recording is known by its id, or by its audio where the id is not published.
    """
    recordings = source.manifest.recordings if source else []
    ids = {id_key(recording.id) for recording in recordings}
    sounds = set()
    if source and any(each.audio and not each.id for each in published.data.recordings):
        from scribeindex.audio import sound_only

        files = [path for path in map(source.audio_of, recordings) if path and path.is_file()]
        # Version 0.2.0 published the files with their tags.
        sounds = {sha256(content) for path in files for content in (path.read_bytes(), sound_only(path))}

    def is_removed(recording: schema.RecordingJson) -> bool:
        if recording.id:
            return id_key(recording.id) not in ids
        return recording.audio is not None and sha256(published.get(recording.audio)) not in sounds

    return frozenset(number for number, each in enumerate(published.data.recordings, 1) if is_removed(each))


def copy_restricted(source: Path, put: Put, restriction: Restriction) -> None:
    """Copies a published corpus without what may not stay.

    The JSON is edited as it is stored, so that nothing else in an older release's files changes.
    """
    corpus = read_json(source / "corpus.json")
    if not restriction.permitted.free_description:
        corpus = without_description(corpus["name"], corpus)
    recordings = corpus["recordings"]
    for number, recording in enumerate(recordings, 1):
        _restrict_recording(recording, restriction.permitted, number in restriction.withdrawn)
    hidden_groups = _hide_groups(recordings, restriction.withdrawn)
    numbered_groups = {} if restriction.permitted.free_strata else _number_groups(corpus)
    if not restriction.permitted.free_settings:
        _hide_free_settings(corpus.get("configurations", {}).values())
    put("corpus.json", encoded(corpus))

    pages = [recording["page"] for recording in recordings if recording["page"]]
    files = [recording["audio"] for recording in recordings if recording["audio"]] + list(map(reference_file, pages))
    speakers = {(speaker_of(each["id"]) or each["id"]).casefold() for each in recordings if each["id"]}
    for name in (entry["name"] for entry in corpus["results"]):
        result = read_json(source / result_file(name))
        _number_speakers(result, speakers)
        _rename_groups(result, hidden_groups, numbered_groups)
        if not restriction.permitted.free_settings:
            _hide_free_settings([result["configuration"]])
        if "corpus_version" in result:
            result["corpus_version"] = corpus["version"]
        put(result_file(name), encoded(result))
        files += [evidence_file(name, page) for page in pages]
    for name in files:
        put(name, source / name)


def _hide_free_settings(configurations: Iterable[dict[str, Any]]) -> None:
    for configuration in configurations:
        configuration["settings"] = public_settings(configuration["settings"], free_text=False)


def _number_speakers(result: dict[str, Any], published: set[str]) -> None:
    """In sclite's table, a speaker whose ids are no longer `published` gets a number."""
    for number, row in enumerate(result.get("speakers", [])[:-_SUMMARY_ROWS], 1):
        if row["label"].casefold() not in published and not re.fullmatch(r"#\d+", row["label"]):
            row["label"] = f"#{number}"


def _rename_groups(result: dict[str, Any], hidden: _NewNames, numbered: _NewNames) -> None:
    for row in result["strata"]:
        for new_names in (hidden, numbered):
            row["value"] = new_names.get((row["stratum"], row["value"]), row["value"])
    if numbered:
        # As scoring would order them. The old order would also tell of the names.
        order = list(dict.fromkeys(row["stratum"] for row in result["strata"]))
        result["strata"].sort(key=lambda row: (order.index(row["stratum"]), row["value"]))


def _restrict_recording(recording: dict[str, Any], permitted: Permissions, is_withdrawn: bool) -> None:
    stays = {"id": permitted.text or permitted.ids, "page": permitted.text, "audio": permitted.audio}
    for key, is_permitted in stays.items():
        if is_withdrawn or not is_permitted:
            recording[key] = None
    if is_withdrawn:
        recording["withdrawn"] = True


def _hide_groups(recordings: list[dict[str, Any]], withdrawn: frozenset[int]) -> _NewNames:
    """An owner's own stratum may name a person. A value that only withdrawn recordings have becomes a number."""
    remaining = {group for each in recordings if not each.get("withdrawn") for group in each["strata"].items()}
    hidden: _NewNames = {}
    for number in sorted(withdrawn):
        strata = recordings[number - 1]["strata"]
        for stratum, value in strata.items():
            if stratum not in _IMPERSONAL_STRATA and (stratum, value) not in remaining and not value.startswith("#"):
                strata[stratum] = hidden.setdefault((stratum, value), f"#{number}")
    return hidden


def _number_groups(corpus: dict[str, Any]) -> _NewNames:
    """Put numbers in place of free text among the strata, and give each one that was replaced."""
    recordings, replaced = corpus["recordings"], dict[tuple[str, str], str]()
    for recording, numbered in zip(recordings, numbered_strata([each["strata"] for each in recordings]), strict=True):
        replaced |= {group: numbered[group[0]] for group in recording["strata"].items() - numbered.items()}
        recording["strata"] = numbered
    values = {value for _, value in replaced}
    for translation in corpus.get("translations", {}).values():
        translation["labels"] = {word: label for word, label in translation["labels"].items() if word not in values}
    return replaced
