"""What all files of a release have in common, and how they are read."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from scribeindex.errors import InputError
from scribeindex.results.layout import decoded

Interval = tuple[float, float] | None
Figures = Annotated[
    dict[str, dict[str, Any]],
    Field(description="Counters and rates by metric. Rates are fractions. Null is undefined or not checked."),
]


def published_name(model: type) -> str:
    """A record's name in the JSON Schema."""
    return model.__name__.removesuffix("Json")


class SchemaRecord(BaseModel):
    model_config = ConfigDict(
        extra="allow", defer_build=True, use_attribute_docstrings=True, model_title_generator=published_name
    )


class File(SchemaRecord):
    format: Literal[1]


_Model = TypeVar("_Model", bound=File)


class Table(SchemaRecord):
    """Rows under named columns."""

    columns: list[str]
    rows: list[list[Any]]


def checked(model: type[_Model], content: bytes, path: Path) -> _Model:
    """Parse and validate a release file. A mistake raises `InputError`."""
    try:
        return model.model_validate(decoded(content, path))
    except ValidationError as error:
        mistake = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, mistake['loc']))}: {mistake['msg']}", path) from None


def read(model: type[_Model], path: Path) -> _Model:
    """Read and validate a release file."""
    return checked(model, path.read_bytes(), path)
