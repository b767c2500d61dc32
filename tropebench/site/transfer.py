"""Imports and exports of every kind, for the page and the commands alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.db import IntegrityError, transaction

from annotation.adjudication import transfer as gold
from annotation.gold.table import GOLD_COLUMNS
from annotation.labeling import transfer as labels
from annotation.passages import transfer as passages
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import Conflict
from tropebench.files.reader import NOTICE, Columns, Source, read_table
from tropebench.files.report import Report
from tropebench.files.rows import Table
from tropebench.files.writer import Record, write_table
from vocabulary import table as vocabulary_table
from vocabulary import transfer as vocabulary
from vocabulary.benchmarks import create_benchmark, lock
from vocabulary.models import Benchmark
from vocabulary.transfer import Import


@dataclass(frozen=True)
class Kind:
    columns: Columns
    load: Callable[[Table, Import], Report]
    dump: Callable[[Benchmark, User | None], Iterator[Record]]


KINDS = {
    "vocabulary": Kind(vocabulary_table.COLUMNS, vocabulary.import_vocabulary, vocabulary.export_vocabulary),
    "passages": Kind(passages.COLUMNS, passages.import_passages, passages.export_passages),
    "labels": Kind(labels.COLUMNS, labels.import_labels, labels.export_labels),
    "gold": Kind(GOLD_COLUMNS, gold.import_gold, gold.export_gold),
}


def import_file(kind: str, source: Source, job: Import, revision_seen: int | None = None) -> Report:
    """All or nothing. A benchmark that is not yet saved is created along with its first import."""
    table = read_table(source, KINDS[kind].columns)  # before the transaction, which blocks other writers
    try:
        with transaction.atomic():
            if job.benchmark.pk is None:
                create_benchmark(job.benchmark, job.by)
            lock(job.benchmark)
            if revision_seen not in (None, job.benchmark.revision):
                raise Conflict("The vocabulary has changed since the preview. Preview the file again.")
            report = KINDS[kind].load(table, job)
            _adopt_notice(job.benchmark, table)
            audit.record(job.by, "imported", benchmark=job.benchmark.slug, kind=kind, result=report.summary)
            transaction.set_rollback(job.dry_run)
    except IntegrityError as error:
        raise Conflict(
            "Someone changed the same things during the import. Nothing was stored; try again."
        ) from error
    report.warnings[:0] = table.warnings
    return report


def export_file(kind: str, benchmark: Benchmark, file_format: str, viewer: User | None) -> Iterator[bytes]:
    columns, records = KINDS[kind].columns.names, KINDS[kind].dump(benchmark, viewer)
    if benchmark.notice:
        columns = (*columns, NOTICE)
        records = ({**record, NOTICE: benchmark.notice} for record in records)
    chunks = write_table(columns, records, file_format)
    audit.record(viewer, "exported", benchmark=benchmark.slug, kind=kind, format=file_format)
    return chunks


def _adopt_notice(benchmark: Benchmark, table: Table) -> None:
    """Model-made data must not lose that mark by passing through a file."""
    notices = [notice for notice in table.parse(lambda row: row.line(NOTICE, most=300)) if notice]
    if notices and not benchmark.notice:
        benchmark.notice = notices[0]
        benchmark.save(update_fields=["notice"])
        table.warnings.append(f"The file's notice now stands on this benchmark's pages: {notices[0]}")
