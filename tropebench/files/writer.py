"""Write rows in any supported format, such that the reader gives the same rows back."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

import yaml

from tropebench.errors import UserError
from tropebench.files.grids import FORMULA

Cell = str | int | float | Sequence[str]
Record = Mapping[str, Cell]

CONTENT_TYPES = {
    "jsonl": "application/jsonl",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "tsv": "text/tab-separated-values",
    "json": "application/json",
    "yaml": "application/yaml",
}
XLSX_CELL_CHARACTERS = 32_767
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_table(columns: Sequence[str], records: Iterable[Record], file_format: str) -> Iterator[bytes]:
    rows = ({column: _plain(record[column]) for column in columns} for record in records)
    match file_format:
        case "jsonl":
            return (f"{json.dumps(row, ensure_ascii=False)}\n".encode() for row in rows)
        case "json":
            return iter([f"{json.dumps(list(rows), ensure_ascii=False, indent=2)}\n".encode()])
        case "yaml":
            return (yaml.safe_dump([row], allow_unicode=True, sort_keys=False).encode() for row in rows)
        case "csv" | "tsv":
            return _delimited(columns, rows, "," if file_format == "csv" else "\t")
        case "xlsx":
            return iter([_workbook(columns, rows)])
    raise UserError(f"The format should be one of {', '.join(CONTENT_TYPES)}.")


def _plain(cell: Cell) -> Cell:
    if isinstance(cell, int | float):
        return cell
    return str(cell) if isinstance(cell, str) else [str(item) for item in cell]


def _flat(cell: Cell) -> str:
    if isinstance(cell, str | int | float):
        return str(cell)
    return "|".join(re.sub(r"([|\\])", r"\\\1", item) for item in cell)


def _guarded(cell: Cell) -> str:
    text = _flat(cell)
    return f"'{text}" if FORMULA.match(text) and not isinstance(cell, int | float) else text


def _delimited(columns: Sequence[str], rows: Iterable[Record], delimiter: str) -> Iterator[bytes]:
    def line(cells: Iterable[Cell]) -> bytes:
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=delimiter).writerow(map(_guarded, cells))
        return buffer.getvalue().encode()

    yield "\ufeff".encode() + line(columns)  # without the mark, Excel reads UTF-8 as Windows-1252
    yield from (line(row.values()) for row in rows)


def _workbook(columns: Sequence[str], rows: Iterable[Record]) -> bytes:
    from openpyxl import Workbook

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.append(list(columns))
    sheet.freeze_panes = "A2"
    for number, row in enumerate(rows, 2):
        for position, (column, text) in enumerate(zip(columns, map(_flat, row.values()), strict=True), 1):
            if len(text) > XLSX_CELL_CHARACTERS or NOT_IN_XML.search(text):
                raise UserError(
                    f"Row {number}, column {column}, does not fit an XLSX cell, which holds at most "
                    f"{XLSX_CELL_CHARACTERS:,} characters and no control characters. Use CSV or JSON Lines."
                )
            cell = sheet.cell(number, position, text or None)
            cell.data_type = "s" if text else "n"  # text, even if it starts with "="
            cell.number_format = "@"
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()
