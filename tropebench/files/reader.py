"""Read any supported file into rows under our own column names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path, PurePath

from tropebench.errors import UserError
from tropebench.files import documents, grids, limits
from tropebench.files.decoding import decode
from tropebench.files.documents import Record
from tropebench.files.rows import Row, Table, spelling
from tropebench.wording import count, quote, some

Renames = tuple[tuple[str, str], ...]  # their column, and ours

CODE_FENCE = re.compile(r"\s*```\w*(\n.*\n)```\s*", re.DOTALL)  # round a file that was pasted from a chat
IGNORED = "-"  # what a column is mapped to, to leave it out
NOTICE = "notice"  # any table may say in this column who or what made its contents
STAMPS = ("canary", "release_hash")  # on every row of a published file, and passed over in silence


@dataclass(frozen=True)
class Columns:
    required: tuple[str, ...]
    names: tuple[str, ...]  # all of them, in the order of an export
    advice: str = ""  # for a file that lacks a required one


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    renames: Renames = ()

    @classmethod
    def from_path(cls, path: Path, renames: Iterable[str] = ()) -> "Source":
        try:
            limits.check_size(path.stat().st_size)
            data = path.read_bytes()
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}.") from error
        except UserError as error:
            raise UserError(f"{path}: {error}") from error
        return cls(path.name, data, parse_renames(renames))


@contextmanager
def named(source: Source) -> Iterator[None]:
    """Check a file's size, and put its name before any refusal that is raised inside the block."""
    try:
        limits.check_size(len(source.data))
        yield
    except UserError as error:
        cause = str(error)
        raise UserError(cause if cause.startswith(source.name) else f"{source.name}: {cause}") from error


def parse_renames(pairs: Iterable[str]) -> Renames:
    renames = []
    for pair in pairs:
        theirs, _, ours = (part.strip() for part in pair.rpartition("="))
        if not theirs or not ours:
            raise UserError(f"Write a column mapping as theirs=ours, not {quote(pair)}.")
        renames.append((theirs, ours))
    return tuple(renames)


def read_table(source: Source, columns: Columns, renames_are_shared: bool = False) -> Table:
    """Read a file into a table under our own column names.

    With `renames_are_shared`, a rename that does not fit is taken to be meant for another file.
    """
    warnings: list[str] = []
    with named(source):
        renames = source.renames
        if renames_are_shared:
            renames = tuple((theirs, ours) for theirs, ours in renames if ours in columns.names)
        header, records = _parse(source, _Naming(columns, renames), warnings)
        if renames_are_shared:
            renames = tuple(pair for pair in renames if spelling(pair[0]) in map(spelling, header))
        naming = _Naming(columns, renames)
        ours = naming.translate(header, warnings)
        rows = [_row(record, ours, columns) for record in records if record[1]]
    if not rows:
        raise UserError(f"{source.name}: it has a header and no rows.")
    return Table(source.name, rows, warnings)


def columns_in(source: Source, columns: Columns) -> list[tuple[str, str, str]]:
    """Return each of the file's columns, what it is read as, and its first value, for a person to map."""
    naming = _Naming(columns, source.renames)
    header, records = _parse(source, naming, [])
    first = records[0][1] if records else {}
    return [
        (name, naming.ours.get(spelling(name), ""), as_a_cell(first.get(name))) for name in header if name
    ]


def as_a_cell(value: object) -> str:
    """Return the start of a value for a person to see, with a list written as a cell would have it."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_a_cell(part)}" for key, part in islice(value.items(), 3))[:200]
    return (" | ".join(map(as_a_cell, value[:3])) if isinstance(value, list) else str(value or ""))[:200]


def records_in(source: Source, likely: Iterable[str], warnings: list[str]) -> list[Record]:
    """Return a file's records under its own column names. The `likely` ones help to find its header."""
    return _parse(source, _Naming(Columns((), tuple(likely)), ()), warnings)[1]


def read_packaged(folder: Traversable, columns: Columns) -> Table:
    """Read the YAML files that ship in a folder as one table."""
    files = sorted(
        (file for file in folder.iterdir() if file.name.endswith(".yaml")), key=lambda file: file.name
    )
    return read_table(Source(f"{folder.name}.yaml", b"\n".join(file.read_bytes() for file in files)), columns)


def _row(record: Record, ours: Mapping[str, str], columns: Columns) -> Row:
    place, cells = record
    row = Row(place, {ours[name]: cell for name, cell in cells.items() if name in ours})
    for column in columns.required:
        if column not in row:  # an empty list of tropes is a finding; a missing one is not
            raise row.error(column, "it is missing.")
    return row


def _parse(source: Source, naming: "_Naming", warnings: list[str]) -> tuple[list[str], list[Record]]:
    suffix = PurePath(source.name).suffix.lower()
    if source.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError("it is an old XLS workbook, or has a password. Save it as XLSX or CSV.")
    if source.data.startswith((b"\x1f\x8b", b"\x28\xb5\x2f\xfd")):
        raise UserError("it is compressed. Unpack it first.")
    if source.data.startswith(b"PK\x03\x04"):
        return _from_grid(*grids.workbook_records(source.data, naming.fit, warnings), naming)
    text = decode(source.data, warnings)
    if fenced := CODE_FENCE.fullmatch(text):
        text = fenced[1]
    if suffix in (".yaml", ".yml"):
        return _from_document(documents.yaml_records(text, naming.fit), naming)
    if suffix in (".json", ".jsonl", ".ndjson") or text.lstrip().startswith(("{", "[{", "[\n")):
        return _from_document(documents.json_records(text, naming.fit), naming)
    return _from_grid(*grids.delimited_records(text, naming.fit, warnings), naming)


def _from_grid(header: list[str], records: list[Record], naming: "_Naming") -> tuple[list[str], list[Record]]:
    naming.check_unrepeated(header)
    return header, records


def _from_document(records: list[Record], naming: "_Naming") -> tuple[list[str], list[Record]]:
    if not records:
        raise UserError("it is empty.")
    groups = dict.fromkeys(tuple(cells) for _, cells in records)
    for names in groups:
        naming.check_unrepeated(names)
    return list(dict.fromkeys(name for names in groups for name in names)), records


class _Naming:
    """A translation of a file's column names into ours."""

    def __init__(self, columns: Columns, renames: Renames) -> None:
        self.columns = columns
        self.renames = renames
        known = {spelling(name): name for name in (*columns.names, NOTICE)}
        for _, target in renames:
            if target != IGNORED and spelling(target) not in known:
                raise UserError(f"nothing can be mapped to {quote(target)}. Use {', '.join(columns.names)}.")
        renamed = {spelling(theirs): known.get(spelling(ours), "") for theirs, ours in renames}
        # A column that has been mapped onto gives way, even if the file has one of that name.
        ours = {key: name for key, name in known.items() if name not in renamed.values()} | renamed
        self.ours = {key: name for key, name in ours.items() if name}

    def fit(self, names: Iterable[str]) -> int:
        return len({self.ours[key] for key in map(spelling, names) if key in self.ours})

    def check_unrepeated(self, names: Iterable[str]) -> None:
        found = defaultdict(list)
        for name in names:
            found[self.ours.get(spelling(name))].append(quote(name, 30))
        for column, theirs in found.items():
            if column and len(theirs) > 1:
                raise UserError(
                    f"it has the column {column} twice, as {some(theirs)}. "
                    "Keep one; a list goes in one cell, as a|b."
                )

    def translate(self, header: list[str], warnings: list[str]) -> dict[str, str]:
        ours = {name: self.ours[spelling(name)] for name in header if spelling(name) in self.ours}
        theirs = some((quote(name, 30) for name in header if name), 12)
        for name, _ in self.renames:
            if spelling(name) not in map(spelling, header):
                raise UserError(f"it has no column {quote(name)} to map. Its columns are {theirs}.")
        for column in self.columns.required:
            if column not in ours.values():
                raise UserError(
                    f"it needs a column named {column}. Its columns are {theirs}. "
                    f"Rename one, or map it (--map theirs={column}). {self.columns.advice}".rstrip()
                )
        if ignored := [name for name in header if name and name not in ours and name not in STAMPS]:
            warnings.append(f"Ignored {count(len(ignored), 'unknown column')}: {some(ignored, 12)}.")
        return ours
