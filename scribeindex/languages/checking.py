"""Checks a language's folder against the schema."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError
from ruamel.yaml.error import YAMLError

from scribeindex.errors import Problem, Problems, unknown
from scribeindex.languages import schema
from scribeindex.storage import packaged_yaml

SCHEMAS: dict[str, type[BaseModel]] = {
    "language.yaml": schema.About,
    "profile.yaml": schema.MedicalProfile,
    "sentences.yaml": schema.Sentences,
    "commands.yaml": schema.Commands,
    "red_lines.yaml": schema.RedLines,
    "sounds.yaml": schema.Sounds,
    "voice.yaml": schema.Voice,
    "editing.yaml": schema.Editing,
}
# The clinical rules check these as they read them.
_CLINICAL = ("clinical.yaml", "cues.yaml", "messages.yaml")
# These take their numbers and units from the medical profile.
_NEED_PROFILE = ("sounds.yaml", "voice.yaml", "editing.yaml", *_CLINICAL)


def check_folder(folder: Path, built_in: Path | None = None) -> None:
    """Raises an InputError with all mistakes. `built_in` is the folder to which a plugin's adds its files."""
    problems = Problems()
    names = sorted(file.name for file in folder.glob("[!.]*") if file.suffix in (".yaml", ".yml"))
    if built_in and (built_in / "profile.yaml").exists():
        problems.add("this language is built in as a whole, and a plugin cannot add to it", folder)
    elif not built_in and "language.yaml" not in names:
        problems.add("language.yaml is missing", folder)
    for name in names:
        if built_in and (built_in / name).exists():
            problems.add("this file is built in, and a plugin cannot replace it", folder / name)
        elif name in _NEED_PROFILE and "profile.yaml" not in names:
            problems.add("this file needs a profile.yaml beside it", folder / name)
        elif name in SCHEMAS:
            problems += _mistakes(folder / name)
        elif name not in _CLINICAL:
            problems.add(unknown("file", name, [*SCHEMAS, *_CLINICAL]), folder / name)
    problems.raise_if_any()


def _mistakes(file: Path) -> Iterator[Problem]:
    try:
        SCHEMAS[file.name].model_validate(packaged_yaml(file))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        yield Problem(f"this is no YAML: {getattr(error, 'problem', error)}", file, mark.line + 1 if mark else None)
    except ValidationError as error:
        for mistake in error.errors():
            key = ".".join(map(str, mistake["loc"]))
            if mistake["type"] == "extra_forbidden":
                yield Problem(f"unknown key '{key}'", file)
            elif mistake["type"] == "missing":
                yield Problem(f"the key '{key}' is missing", file)
            else:
                yield Problem(f"{key or 'the file'}: {mistake['msg'].removeprefix('Value error, ')}", file)
