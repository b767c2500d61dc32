"""doccano's exports: a file for each person, named after them, alone or in a ZIP."""

import io
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePath
from typing import Any
from urllib.parse import quote, unquote

from annotation.intake.peers import LABEL_FIELDS, Fields, PeerOptions, Task, listed, names_in, records
from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.documents import Record
from tropebench.files.reader import Columns, Source, records_in
from tropebench.files.rows import Row
from tropebench.wording import count, some

LABELS = ("label", "labels", "cats")
EXTRAS = ("distractors", "subverted", "inverted", "not_asked")
COLUMNS = Columns(("text",), ("text", *LABELS, *EXTRAS, "passage", "annotator", "meta"))
USUAL = {"text": "text", "data": "text", "passage": "passage", "user": "annotator", "username": "annotator"}
USUAL |= dict.fromkeys((*LABELS, "entities"), "tropes")
OWN = {
    "id",
    "Comments",
    "relations",
    "meta",
    "annotator",
    "notice",
    *EXTRAS,
}  # doccano's keys, and our export's
COPY = re.compile(r" ?\(\d+\)$")  # what a browser adds to the name of a second download
SUFFIXES = (".jsonl", ".json", ".csv")


def is_doccano(found: list[Record]) -> bool:
    """doccano gives each row an id, and adds whatever keys its texts were uploaded with."""
    return bool(found) and all(
        row.keys() & {"text", "data"}
        and row.keys() & {*LABELS, "entities"}
        and ("id" in row or row.keys() <= {*USUAL, *OWN})
        for _, row in found
    )


def members(source: Source) -> list[Source]:
    """Return each person's file from a ZIP. A workbook, which is a ZIP too, gives none."""
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            limits.check_size(sum(member.file_size for member in archive.infolist()), " unpacked")
            paths = {name: PurePath(name) for name in archive.namelist()}
            wanted = (
                name
                for name, path in paths.items()
                if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
            )
            return [Source(paths[name].name, archive.read(name)) for name in wanted]
    except UserError:
        raise
    except Exception as error:  # zipfile passes on whatever its decompressors raise
        raise UserError("it is a damaged ZIP, or has a password.") from error


def read_files(
    sources: list[Source], options: PeerOptions, warnings: list[str], fields: Fields | None = None
) -> list[Task]:
    tasks, unread, fields = [], 0, fields or Fields()
    for source in (source for source in sources if source.data.strip()):
        stem = COPY.sub("", unquote(PurePath(source.name).stem))
        is_csv = source.name.lower().endswith(".csv")
        given = options.given_name if len(sources) == 1 else ""
        for place, record in records_in(source, USUAL, warnings):
            row = Row(f"{source.name}, {place}", next(iter(records(record.get("meta"))), {}) | record)
            # doccano gives every row an id, and copies our extra keys into everyone's file. They hold only
            # for the reader whom they name.
            is_signed = "id" not in row.cells and bool(row.cells.get("annotator")) and not given
            is_ours = is_signed or row.cells.get("annotator") == stem
            ours = _sorted(row, fields, is_ours and not given)
            if not ours["text"] or not ours["tropes"]:
                missing = "labels (--map KEY=tropes)" if ours["text"] else "text (--map KEY=text)"
                raise UserError(f"{row.place} has no key for its {missing}. It has {some(row.cells, 12)}.")
            reader = options.renamed(str(ours["annotator"][0])) if ours["annotator"] else ""
            reader = reader or given or options.renamed(stem)
            if reader == "all" and not is_ours:
                raise UserError(
                    f"{source.name} pools everyone's labels, so they are not independent readings. Turn off "
                    "sharing in doccano and export again; or, if one person made them all, name them "
                    "(--annotator NAME)."
                )
            key = next(iter(ours["passage"]), None)
            task = Task(row.place, key, ours["text"][0], notice=row.cells.get("notice"))
            columns = {name: _labels(row, ours[name], is_csv) for name in LABEL_FIELDS}
            if columns["tropes"] or is_ours or options.empty_is_none:
                task.readings[reader] = columns | (_extras(row, columns["tropes"]) if is_ours else {})
            else:
                unread += 1
            tasks.append(task)
    if unread:
        warnings.append(
            f"{count(unread, 'row has', 'rows have')} no label, which in doccano may mean not read, so no "
            "reading was made. If it means no tropes, say so (--empty-is-none)."
        )
    if ignored := [name for name, (ours_for_it, _) in fields.seen.items() if not ours_for_it]:
        warnings.append(f"Read as doccano's export, without {some(ignored, 12)}.")
    return tasks


def _sorted(row: Row, fields: Fields, is_signed: bool) -> dict[str, list[Any]]:
    usual = USUAL | {"data": "" if "text" in row.cells else "text", "annotator": "annotator" * is_signed}
    shown = (name for name in row.cells if name not in OWN - {"annotator"} or fields.is_chosen(name))
    return fields.sort({name: row.cells[name] for name in shown}, lambda name: usual.get(name, ""))


def _labels(row: Row, cells: list[Any], is_csv: bool) -> list[str]:
    names = names_in(row.place, [label for cell in cells for label in listed(cell)])
    return [name for cell in names for name in cell.split("#")] if is_csv else names


def _extras(row: Row, names: list[Any]) -> dict[str, list[Any]]:
    """Return a row's plays, distractors and unasked tropes, as far as they still fit its labels.

    Where the labels have been changed in doccano since the export, they win.
    """
    is_play = {column: column in ("subverted", "inverted") for column in EXTRAS}
    return {
        column: [name for name in row.items(column) if (name in names) == is_play[column]]
        for column in EXTRAS
    }


def write_archive(tasks: Iterable[Task]) -> bytes:
    files: defaultdict[str, list[str]] = defaultdict(list)
    for task in tasks:
        for reader, columns in task.readings.items():
            extras = {column: columns[column] for column in EXTRAS if columns[column]}
            ours = {"passage": task.key, "annotator": reader} | (
                {"notice": task.notice} if task.notice else {}
            )
            row = {"text": task.text, "label": columns["tropes"], **ours, **extras}
            files[reader].append(json.dumps(row, ensure_ascii=False) + "\n")
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for reader, lines in files.items():
            archive.writestr(f"{quote(reader, safe=' @+')}.jsonl", "".join(lines))
    return buffer.getvalue()
