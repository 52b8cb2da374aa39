"""CSV, TSV and xlsx tables, as spreadsheets save them: any separator, a title above the header, empty rows."""

import csv
import re
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import time, timedelta
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any

from scribeindex.errors import InputError, listing
from scribeindex.formats.files import read_text
from scribeindex.formats.limits import MAX_FILE_BYTES, check_items
from scribeindex.formats.records import Row, Unreadable, documents_of, field_name, is_header, no_layout
from scribeindex.model import Document

# A row's line, and its cells.
_Cells = tuple[int, Sequence[Any]]
IsHeader = Callable[[Collection[str]], bool]

_ROWS_ABOVE_HEADER = 50
_LONGEST_NAME = 100
_MAX_SHEET_ROWS = 2**20
_FULL_CELL = 32_767
_TOTAL = re.compile(r"(?:(?:grand )?totals?|sum|summe|gesamt(?:ergebnis)?):?", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(?:NAME\?|VALUE!|WERT!|REF!|BEZUG!|DIV/0!|N/A|NV|NUM!|ZAHL!|NULL!|SPILL!)|Err:\d+")


def read_table(path: Path) -> Iterator[Document]:
    for rows in read_sheets(path, is_header):
        yield from documents_of(rows, path) if rows else ()


def read_sheets(path: Path, fits: IsHeader) -> list[list[Row]]:
    """The rows below each header that `fits`. Other sheets are no tables of this kind."""
    sheets = _workbook(path) if path.suffix.lower() in (".xlsx", ".xlsm") else [_separated(path, fits)]
    tables = [rows for cells in sheets if (rows := _below_header(cells, fits, path)) is not None]
    if not tables:
        raise no_layout(next((_names(cells) for sheet in sheets for _, cells in sheet), ()), path)
    return tables


def _names(cells: Sequence[Any]) -> list[str]:
    return [field_name(cell) if isinstance(cell, str) and len(cell) < _LONGEST_NAME else "" for cell in cells]


def _below_header(sheet: Sequence[_Cells], fits: IsHeader, path: Path) -> list[Row] | None:
    top = next((index for index, (_, cells) in enumerate(sheet[:_ROWS_ABOVE_HEADER]) if fits(_names(cells))), None)
    if top is None:
        return None
    line, header = sheet[top]
    names = _names(header)
    if len(set(names) - {""}) < len(list(filter(None, names))):
        raise InputError(f"two columns have the same name: {listing(filter(None, names))}", path, line)
    return [
        Row(line, {name: _checked(cell) for name, cell in zip(names, cells, strict=False) if name})
        for line, cells in sheet[top + 1 :]
        if cells != header and not _is_total(cells)
    ]


def _is_total(cells: Sequence[Any]) -> bool:
    words = [cell.strip() for cell in cells if isinstance(cell, str) and any(map(str.isalpha, cell))]
    return len(words) == 1 and bool(_TOTAL.fullmatch(words[0])) and cells[0] == words[0]


def _checked(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    if len(cell) == _FULL_CELL:
        return Unreadable(f"was cut off at the {_FULL_CELL:,} characters that a spreadsheet's cell holds")
    return Unreadable(f"holds the spreadsheet's error {cell}") if _FORMULA_ERROR.fullmatch(cell) else cell.strip()


def _separated(path: Path, fits: IsHeader) -> list[_Cells]:
    """The separator is the one that makes a header of a line, which a sniffer could only guess."""
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    for line, written in enumerate(islice(StringIO(text, newline=""), _ROWS_ABOVE_HEADER * 2), 1):
        for separator in "\t;,|":
            if fits(header := _names(next(csv.reader([written], delimiter=separator, skipinitialspace=True), ()))):
                return _rows(text, line, separator, header, path)
    return [(1, re.split(r"[\t;,|]", text[:1000].strip().partition("\n")[0]))]


def _rows(text: str, first_line: int, separator: str, header: list[str], path: Path) -> list[_Cells]:
    def parsed(quote: str | None) -> list[_Cells]:
        lines = islice(StringIO(text, newline=""), first_line - 1, None)
        reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
        rows: list[_Cells] = []
        line = first_line
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    rows.append((line, [cell.replace("\r\n", "\n") for cell in cells]))
                    _check_shape(rows[-1], separator, header, path)
                line = first_line + reader.line_num
        except csv.Error:
            cause = 'a cell that begins with " must end with one, and a " inside it is written ""'
            raise InputError(cause, path, line) from None
        return rows

    try:
        return parsed('"')
    except InputError:
        # Programs write tabs with no quoting at all, and spreadsheets with it.
        if separator != "\t":
            raise
        return parsed(None)


def _check_shape(row: _Cells, separator: str, header: list[str], path: Path) -> None:
    line, cells = row
    width = max(index for index, name in enumerate(header, 1) if name)
    if any(map(str.strip, cells[width:])):
        raise InputError(f"this row has more cells than the header; put text with {separator!r} in quotes", path, line)
    if len(cells) == 1 < width:
        raise InputError(f"this row has no {separator!r}; put text of several lines in quotes", path, line)
    if separator == "\t" and any("\t" in cell.partition("\n")[2] for cell in cells):
        raise InputError("a quote in this row takes in the rows below it", path, line)


def _workbook(path: Path) -> list[list[_Cells]]:
    from scribeindex.formats.office import open_office_file, walk_xml

    with open_office_file(path) as archive:
        # openpyxl has no limits of its own.
        for part in archive.namelist():
            if part.lower().endswith((".xml", ".rels")):
                walk_xml(archive, part, path)
    try:
        with warnings.catch_warnings(action="ignore"):
            return [
                list(_sheet(values, formulas, path))
                for values, formulas in zip(_open_sheets(path, True), _open_sheets(path, False), strict=True)
            ]
    except (InputError, MemoryError):
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged part.
        raise InputError(f"is damaged, or no workbook: {error!r}", path) from None


def _open_sheets(path: Path, results: bool) -> Iterator[Iterable[Any]]:
    from openpyxl import load_workbook

    with path.open("rb") as file:
        for sheet in load_workbook(file, read_only=True, data_only=results, keep_links=False).worksheets:
            if sheet.sheet_state == "visible":
                # The size that a sheet states is often wrong.
                sheet.reset_dimensions()
                yield sheet.iter_rows()


def _sheet(values: Iterable[Any], formulas: Iterable[Any], path: Path) -> Iterator[_Cells]:
    count = width = 0
    for line, (cells, typed) in enumerate(zip(values, formulas, strict=True), 1):
        width = max(width, len(cells))
        count += width if cells else 0
        check_items(count, "cells", path)
        if line > _MAX_SHEET_ROWS:
            raise InputError(f"has more than the {_MAX_SHEET_ROWS:,} rows that a sheet holds", path)
        if any(str(cell.value or "").strip() or cell.value == 0 for cell in typed):
            yield line, [*map(_value, cells, typed), *[""] * (width - len(cells))]


def _value(cell: Any, typed: Any) -> str | Unreadable:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        never_computed = typed.data_type == "f" and cell.data_type != "str"
        return Unreadable("is a formula with no result; open the file and save it") if never_computed else ""
    if isinstance(value, str):
        return str(unescape(value)).replace("\r\n", "\n")
    if isinstance(value, timedelta):
        return str(value.total_seconds())
    if isinstance(value, time):
        return value.isoformat()
    if type(value) not in (int, float) or "%" in cell.number_format:
        return Unreadable(f"was turned into {value} by the spreadsheet; format the column as text, and enter it again")
    # The format "000" shows 7 as 007.
    digits = 0 if cell.number_format.strip("0") else len(cell.number_format)
    return str(int(value)).zfill(digits) if value == int(value) else str(value)
