"""CSV, TSV and XLSX: formats in which a header row names the columns."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.documents import Record

Cells = Sequence[Any]
HeaderFit = Callable[[Iterable[str]], int]  # the higher, the more a row looks like the header

DELIMITERS = ",\t;|"
HEADER_SEARCH_ROWS = 30
# A spreadsheet runs a cell that starts like a formula, so the writer puts an apostrophe before it.
FORMULA = re.compile(r"'*[=+\-@]")
ESCAPED = re.compile(r"_x(00[01][0-9A-F]|FFF[EF])_")  # how a workbook holds what XML cannot

csv.field_size_limit(limits.FILE_BYTES)


def delimited_records(
    text: str, fit: HeaderFit, warnings: list[str] | None = None
) -> tuple[list[str], list[Record]]:
    def fit_with(delimiter: str) -> int:
        return _find_header(list(islice(_split(text, delimiter), HEADER_SEARCH_ROWS)), fit)[0]

    rows = _strict_rows(text, delimiter := max(DELIMITERS, key=fit_with))
    if delimiter == "\t" and warnings is not None and (number := _swallowing(rows)):
        warnings.append(
            f"In row {number}, a cell that starts with a quotation mark runs on over lines that look like "
            'rows. If they are rows, put that cell in quotation marks, and write each " inside it as "".'
        )
    return _records([[_unguard(cell) for cell in row] for row in rows], fit)


def workbook_records(data: bytes, fit: HeaderFit, warnings: list[str]) -> tuple[list[str], list[Record]]:
    sheets = {title: rows for title, rows in _sheets(data).items() if rows}
    if not sheets:
        raise UserError("it is empty.")
    title = max(sheets, key=lambda title: _find_header(sheets[title], fit)[0])
    if len(sheets) > 1:
        warnings.append(f'The workbook has {len(sheets)} sheets. Only "{title}" was read.')
    return _records(sheets[title], fit, is_delimited=False)


def _split(text: str, delimiter: str, **dialect: Any) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, **dialect)


def _strict_rows(text: str, delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        rows.extend(_split(text, delimiter, strict=True))
    except csv.Error as error:
        # Typed by hand, a cell such as "Well Done, Son" Guy has no quoting at all. Even rows show that.
        unquoted = list(_split(text, delimiter, quoting=csv.QUOTE_NONE))
        if delimiter == "\t" and len({len(row) for row in unquoted if row}) == 1:
            return unquoted
        raise UserError(
            f"row {len(rows) + 1} has a quotation mark that is not closed, or text after a closing one. "
            'Inside a quoted cell, write each " as "".'
        ) from error
    return rows


def _swallowing(rows: list[list[str]]) -> int | None:
    """Return the number of the first row with a cell that seems to have taken in the rows below it."""
    found = (
        n
        for n, row in enumerate(rows, 1)
        for cell in row
        if "\t" in cell.partition("\n")[2].replace("\n\t", "").lstrip("\t")
    )
    return next(found, None)


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _sheets(data: bytes) -> dict[str, list[Cells]]:
    import openpyxl  # a third of a second that most commands need not pay

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.check_size(sum(member.file_size for member in archive.infolist()), " unpacked")
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in workbook:
            sheet.reset_dimensions()  # some programs record a wrong size
        return {
            sheet.title: list(_filled(sheet.iter_rows(max_col=limits.SHEET_COLUMNS + 1, values_only=True)))
            for sheet in workbook
        }
    except UserError:
        raise
    except Exception as error:  # openpyxl passes on whatever the zip and XML libraries raise
        raise UserError(
            "it is a ZIP, but not a readable XLSX workbook. Save or export it as XLSX or CSV."
        ) from error


def _filled(rows: Iterable[Cells]) -> Iterator[Cells]:
    """Yield each row without the empty cells at its end, of which formatting can leave thousands."""
    empty = None  # openpyxl gives the same object for every missing row
    for number, row in enumerate(rows, 1):
        if number > limits.SHEET_ROWS:
            raise UserError(
                f"it has a row beyond {limits.SHEET_ROWS:,}, which is the last that a sheet can have."
            )
        if row and row[-1] is not None:
            raise UserError(f"row {number} runs beyond column {limits.SHEET_COLUMNS}. Delete some columns.")
        places = (place for place, cell in enumerate(row, 1) if cell is not None)
        filled = 0 if row is empty else len(row) - row.count(None)
        kept, empty = row[: max(islice(places, filled), default=0)], empty if filled else row
        yield [ESCAPED.sub(_character, cell) if isinstance(cell, str) else cell for cell in kept] or ()


def _character(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16))


def _names(row: Cells) -> list[str]:
    return ["" if cell is None else str(cell).strip() for cell in row]


def _find_header(rows: Sequence[Cells], fit: HeaderFit) -> tuple[int, int]:
    """Return the fit and index of the likeliest header. Titles and empty rows may stand above it."""
    fits = [(fit(_names(row)), index) for index, row in enumerate(rows[:HEADER_SEARCH_ROWS]) if any(row)]
    return max(fits, key=lambda found: found[0], default=(0, 0))


def _records(
    rows: Sequence[Cells], fit: HeaderFit, is_delimited: bool = True
) -> tuple[list[str], list[Record]]:
    if not any(any(row) for row in rows):
        raise UserError("it is empty.")
    _, start = _find_header(rows, fit)
    header = _names(rows[start])
    while header and not header[-1]:
        header.pop()
    width = max(len(header), len(rows[start]))
    records = []
    for number, row in enumerate(rows[start + 1 :], start + 2):
        names = _names(row) if row else []
        if not any(names) or names[: len(header)] == header:
            continue
        if is_delimited and any(names[width:]) and fit(header):
            raise UserError(
                f"row {number} has more cells than the header has columns. "
                "Put a cell that holds the separator in quotation marks."
            )
        cells = [*row, *[None] * (len(header) - len(row))]
        records.append((f"row {number}", dict(zip(header, cells, strict=False))))
    return header, records
