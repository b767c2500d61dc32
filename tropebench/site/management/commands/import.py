from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tropebench.errors import UserError
from tropebench.files.reader import Source
from tropebench.files.report import Edit, Report
from tropebench.site import commands
from tropebench.site.transfer import KINDS, import_file
from tropebench.wording import quote, some
from vocabulary.benchmarks import benchmark_for_import
from vocabulary.transfer import Import

CHANGES_SHOWN = 50


class Command(commands.Command):
    help = "Import a vocabulary, passages, labels or gold."
    shared_options = ("benchmark", "map", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=KINDS)
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--dry-run", action="store_true", help="show what would change, and store nothing"
        )
        parser.add_argument(
            "--edits",
            choices=[edit.value for edit in Edit],
            default=Edit.MEANING,
            help="what a changed rule or text is: a wording fix keeps its labels (default: meaning)",
        )
        parser.add_argument(
            "--relabelled",
            action="store_true",
            help="labels or gold: every row was checked against today's rules",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        benchmark = benchmark_for_import(options["benchmark"])
        is_new = benchmark.pk is None
        if is_new and options["kind"] in ("labels", "gold"):
            raise UserError(
                f'There is no benchmark "{benchmark.slug}". Import its vocabulary and passages first.'
            )
        job = Import(benchmark, None, Edit(options["edits"]), options["dry_run"], options["relabelled"])
        report = import_file(options["kind"], Source.from_path(options["file"], options["map"]), job)
        if is_new:
            self.note(f"{'Would create' if job.dry_run else 'Created'} a new benchmark: {benchmark.slug}")
        self.note(*(f"Warning: {warning}" for warning in report.warnings))
        document = {"benchmark": benchmark.slug, "dry_run": job.dry_run, **asdict(report)}
        self.answer(options, document, self._lines(report, job))

    def _lines(self, report: Report, job: Import) -> Iterator[str]:
        yield f"{'Dry run on ' if job.dry_run else ''}{job.benchmark.slug}: {report.summary}"
        if job.dry_run and report.added:
            yield f"  added: {some(report.added, 10)}"
        for change in report.changed[:CHANGES_SHOWN]:
            yield f"  changed{' in meaning' if change.changes_meaning else ''}: {change.name}"
            yield from (
                f"    {f.field}: {quote(f.before, 200)} -> {quote(f.after, 200)}" for f in change.fields
            )
        if report.changed[CHANGES_SHOWN:]:
            yield "  --json lists the other changes."
