"""Imports and exports of every kind, for the page and the commands alike."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath

from django.db import IntegrityError, transaction

from annotation.adjudication import transfer as gold
from annotation.gold.table import GOLD_COLUMNS
from annotation.intake import folders
from annotation.intake.peers import PeerOptions
from annotation.labeling import peer_transfer as peers
from annotation.labeling import transfer as labels
from annotation.passages import table as passages
from annotation.passages.transfer import prepare_passages
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import Conflict, UserError
from tropebench.files.reader import NOTICE, Columns, Source, read_table
from tropebench.files.report import Report
from tropebench.files.rows import Table
from tropebench.files.writer import CONTENT_TYPES, Record, write_table
from vocabulary import table as vocabulary_table
from vocabulary import transfer as vocabulary
from vocabulary.benchmarks import create_benchmark, lock
from vocabulary.models import Benchmark
from vocabulary.transfer import Import

# Does what it can before the transaction, which blocks other writers, and yields the rest.
Prepare = Callable[[Table, Import], AbstractContextManager[Callable[[], Report]]]

# Each format's extension and content type.
FORMATS = {name: (name, content_type) for name, content_type in CONTENT_TYPES.items()} | peers.FORMATS


class Unconfirmed(Conflict):
    """The import would replace something that the person has not been shown. Nothing was stored."""

    def __init__(self, report: Report) -> None:
        super().__init__("Nothing was stored yet, because this would replace what is here.")
        self.report = report


def _at_once(load: Callable[[Table, Import], Report]) -> Prepare:
    return lambda table, job: nullcontext(partial(load, table, job))


@dataclass(frozen=True)
class Kind:
    columns: Columns
    prepare: Prepare
    dump: Callable[[Benchmark, User | None], Iterator[Record]]


KINDS = {
    "vocabulary": Kind(
        vocabulary_table.COLUMNS, _at_once(vocabulary.import_vocabulary), vocabulary.export_vocabulary
    ),
    "passages": Kind(passages.COLUMNS, prepare_passages, passages.export_passages),
    "labels": Kind(labels.COLUMNS, _at_once(labels.import_labels), labels.export_labels),
    "gold": Kind(GOLD_COLUMNS, _at_once(gold.import_gold), gold.export_gold),
}


def import_file(
    kind: str,
    source: Source,
    job: Import,
    revision_seen: int | None = None,
    options: PeerOptions | None = None,
) -> Report:
    if kind == "labels" and (table := peers.read_peer_file(source, options or PeerOptions())):
        return _store(kind, _at_once(peers.import_peer_labels), table, job, revision_seen)
    if kind == "passages" and PurePath(source.name).suffix.lower() in folders.MARKDOWN:
        table = folders.read_texts([source], passages.COLUMNS, source.name)
    else:
        with peers.hint_if_theirs(source):
            table = read_table(source, KINDS[kind].columns)
    return _store(kind, KINDS[kind].prepare, table, job, revision_seen)


def import_passage_table(table: Table, job: Import, only_new: bool = False) -> Report:
    """Import a table of passages.

    With `only_new`, a passage that is here already stays as it is, since it may have been edited.
    """
    known = (
        set(job.benchmark.passages.values_list("key", flat=True)) if only_new and job.benchmark.pk else set()
    )
    new = Table(table.name, [row for row in table.rows if row.line("id") not in known], table.warnings)
    report = _store("passages", prepare_passages, new, job, None)
    report.unchanged += len(table.rows) - len(new.rows)
    return report


def _store(kind: str, prepare: Prepare, table: Table, job: Import, revision_seen: int | None) -> Report:
    """Store an import, all or nothing. A benchmark that is not yet saved is created along with it."""
    notices = [notice for notice in table.parse(lambda row: row.line(NOTICE, most=300)) if notice]
    try:
        with prepare(table, job) as load, transaction.atomic():
            if job.benchmark.pk is None:
                create_benchmark(job.benchmark, job.by)
            lock(job.benchmark)
            if revision_seen not in (None, job.benchmark.revision):
                raise Conflict("The vocabulary has changed since the preview. Preview the file again.")
            report = load()
            report.warnings[:0] = table.warnings
            if report.changed and not job.dry_run and job.confirmed not in (None, report.digest):
                raise Unconfirmed(report)
            if notices and not job.benchmark.notice:  # model-made data must not lose that mark in a file
                Benchmark.objects.filter(pk=job.benchmark.pk).update(notice=notices[0])
                job.benchmark.refresh_from_db(fields=["notice"])
                report.warnings.append(
                    f"The file's notice now stands on this benchmark's pages: {notices[0]}"
                )
            audit.record(job.by, "imported", benchmark=job.benchmark.slug, kind=kind, result=report.summary)
            transaction.set_rollback(job.dry_run)
    except IntegrityError as error:
        raise Conflict(
            "Someone changed the same things during the import. Nothing was stored; try again."
        ) from error
    except Unconfirmed:
        job.benchmark.refresh_from_db()  # its revision has been rolled back
        raise
    return report


def export_file(kind: str, benchmark: Benchmark, file_format: str, viewer: User | None) -> Iterator[bytes]:
    if file_format in peers.FORMATS:
        if kind != "labels":
            raise UserError(
                f"Only labels can be exported for {file_format}. Their passages' texts go with them."
            )
        chunks = peers.export_peer_labels(benchmark, file_format, viewer)
    else:
        notice = {NOTICE: benchmark.notice} if benchmark.notice else {}
        records = ({**record, **notice} for record in KINDS[kind].dump(benchmark, viewer))
        chunks = write_table((*KINDS[kind].columns.names, *notice), records, file_format)
    audit.record(viewer, "exported", benchmark=benchmark.slug, kind=kind, format=file_format)
    return chunks
