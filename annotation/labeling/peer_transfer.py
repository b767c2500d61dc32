"""Moving readings from and to Label Studio and doccano, and from Prodigy."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from django.db import transaction

from annotation.gold.table import TROPE_COLUMNS
from annotation.intake import doccano, label_studio, prodigy
from annotation.intake.peers import Fields, PeerOptions, Task
from annotation.labeling.transfer import COLUMNS, export_labels, import_labels
from annotation.passages.models import PassageVersion
from annotation.passages.transfer import import_passages
from annotation.passages.versions import digest_of
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.files.documents import Record
from tropebench.files.reader import NOTICE, Source, named, records_in
from tropebench.files.report import Report
from tropebench.files.rows import Row, Table, spelling
from tropebench.files.writer import json_list
from tropebench.wording import count, quote, some
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of
from vocabulary.transfer import Import

FORMATS = {"label-studio": ("json", "application/json"), "doccano": ("zip", "application/zip")}


def read_peer_file(source: Source, options: PeerOptions, fields: Fields | None = None) -> Table | None:
    """Return another tool's file as rows of labels with their texts, or None if it is not recognised.

    `fields` is left holding what each key was read as, even if the file is refused.
    """
    warnings: list[str] = []
    with named(source):
        files = doccano.members(source) if source.data.startswith(b"PK\x03\x04") else []
        found = [] if files else _records(source, warnings)
        if not files and (not found or _is_our_own(found, source)):
            return None
        fields = fields or Fields(source.renames)
        if prodigy.is_prodigy(found):
            tasks = prodigy.read_tasks(found, options, warnings, fields)
        elif label_studio.is_flat(found):
            tasks = label_studio.read_tasks(label_studio.as_tasks(found, fields), options, warnings, fields)
        elif label_studio.is_label_studio(found):
            tasks = label_studio.read_tasks(found, options, warnings, fields)
        elif files or doccano.is_doccano(found):
            tasks = doccano.read_files(files or [source], options, warnings, fields)
        else:
            return None
        fields.check_all_were_used()
    rows = [
        Row(task.place, {"passage": task.key, "text": task.text, NOTICE: task.notice, **reading})
        for task in tasks
        for reading in _readings(task) or [{}]
    ]
    return Table(source.name, rows, list(dict.fromkeys(warnings)))


@contextmanager
def hint_if_theirs(source: Source) -> Iterator[None]:
    """If a file is refused inside the block and is another tool's export, say how to import that."""
    try:
        yield
    except UserError as error:
        if not _is_theirs(source):
            raise
        raise UserError(
            f"{source.name} looks like an export from Label Studio, doccano or Prodigy. If it is one, "
            f"import it as labels, and its new texts become passages."
            + ("" if source.name.lower().endswith(".zip") else f"\n{error}")
        ) from None


def _is_theirs(source: Source) -> bool:
    with suppress(UserError):
        if source.data.startswith(b"PK\x03\x04"):
            return bool(doccano.members(source))
        found = _records(source, [])
        marks = (prodigy.is_prodigy, label_studio.is_flat, label_studio.is_label_studio, doccano.is_doccano)
        return any(is_marked(found) for is_marked in marks)
    return False


def _readings(task: Task) -> list[dict[str, Any]]:
    return [
        {"annotator": name, "asked": task.asked.get(name), **said} for name, said in task.readings.items()
    ]


def _records(source: Source, warnings: list[str]) -> list[Record]:
    with suppress(UserError):  # the usual reader will say what is wrong with it
        theirs = (*doccano.USUAL, *prodigy.MARKS, "annotations", "annotation_id")
        return records_in(source, (*COLUMNS.names, *theirs), warnings)
    return []


def _is_our_own(found: list[Record], source: Source) -> bool:
    renamed = {spelling(theirs): ours for theirs, ours in source.renames}
    names = {spelling(renamed.get(spelling(name), name)) for name in found[0][1]}
    is_marked = prodigy.is_prodigy(found) or (label_studio.is_flat(found) and not source.renames)
    return names >= set(COLUMNS.required) and not is_marked


@transaction.atomic
def import_peer_labels(table: Table, job: Import) -> Report:
    """Import the readings from a Label Studio or doccano file.

    A text that is not here yet becomes a passage. A dry run stores it too, for its caller to roll back.
    """
    versions = PassageVersion.objects.filter(passage__in=job.benchmark.passages.all()).order_by("pk")
    keys = set(job.benchmark.passages.values_list("key", flat=True))
    by_digest: dict[str, str] = {}
    current = set()  # (id, digest) of every wording that has the passage's present meaning
    stored = versions.values_list("passage__key", "body__text", "pk", "rewords", "passage__basis")
    for key, text, pk, rewords, basis in stored.iterator():
        if basis in (pk, rewords):
            by_digest.setdefault(digest := _digest_of_words(text), key)
            current.add((key, digest))
    new: dict[str, Row] = {}
    strange: dict[str, None] = {}
    vocabulary = vocabulary_of(job.benchmark)

    def placed(row: Row) -> Row:
        text = row.text("text", required=row.line("passage") not in keys)
        digest = _digest_of_words(text)
        key = row.line("passage") or by_digest.setdefault(digest, f"p-{digest_of(text)[:10]}")
        if key not in keys:
            new.setdefault(key, Row(row.place, {"id": key, "text": text}))
        elif text and (key, digest) not in current and "annotator" in row:
            raise row.error(
                "text", f"it is not the text that {quote(key)} has here, so its labels may not hold."
            )
        return Row(row.place, row.cells | {"passage": key} | unasked(row))

    def unasked(row: Row) -> dict[str, list[str]]:
        """An option that is no trope, such as "Other", is passed over. If it was chosen, that is an error."""
        names = row.items("asked")
        try:
            asked = set(filter(None, map(vocabulary.find, names))) or set(map(vocabulary.require, names))
        except UserError as error:
            raise row.error("tropes", str(error)) from None
        strange.update(dict.fromkeys(name for name in names if not vocabulary.find(name)))
        return {"not_asked": [one.id for one in vocabulary.active if one.id not in asked]} if asked else {}

    rows = [row for row in table.parse(placed) if "annotator" in row]
    added = import_passages(Table(table.name, list(new.values())), replace(job, dry_run=False))
    report = import_labels(Table(table.name, rows), job)
    if added.added:
        report.warnings.insert(
            0, f"{count(len(added.added), 'text is', 'texts are')} new here, and added as passages."
        )
    if strange:
        report.warnings.append(f"Asked about, but not in the vocabulary: {some(map(quote, strange))}.")
    report.warnings += added.warnings
    return report


def _digest_of_words(text: str) -> str:
    """Return a digest of the text that ignores white space, which another tool may have changed."""
    return digest_of(" ".join(text.split()))


def export_peer_labels(benchmark: Benchmark, tool: str, viewer: User | None) -> Iterator[bytes]:
    readings: defaultdict[Any, dict[str, Any]] = defaultdict(dict)
    for row in export_labels(benchmark, viewer):
        readings[row["passage"]][str(row["annotator"])] = {column: row[column] for column in TROPE_COLUMNS}
    texts = benchmark.passages.order_by("pk").values_list("key", "current__body__text").iterator(500)
    tasks = (Task("", key, text, readings[key], benchmark.notice) for key, text in texts)
    return (
        iter([doccano.write_archive(tasks)])
        if tool == "doccano"
        else json_list(label_studio.write_tasks(tasks))
    )
