"""What the commands that import share."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from tropebench.files.report import Edit, Report
from tropebench.site import commands
from tropebench.wording import quote, some
from vocabulary.benchmarks import benchmark_for_import
from vocabulary.transfer import Import

CHANGES_SHOWN = 50


class ImportingCommand(commands.Command):
    shared_options: tuple[str, ...] = ("benchmark", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--dry-run", action="store_true", help="show what would change, and store nothing"
        )

    def load(self, options: dict[str, Any], run: Callable[[Import], Report], **more: object) -> None:
        benchmark, edit = benchmark_for_import(options["benchmark"]), Edit(options.get("edits", Edit.MEANING))
        is_new = benchmark.pk is None
        report = run(
            job := Import(benchmark, None, edit, options["dry_run"], options.get("relabelled", False))
        )
        if is_new:
            self.note(f"{'Would create' if job.dry_run else 'Created'} a new benchmark: {benchmark.slug}")
        self.note(*(f"Warning: {warning}" for warning in report.warnings))
        document = {"benchmark": benchmark.slug, "dry_run": job.dry_run, **asdict(report), **more}
        self.answer(options, document, _lines(report, job))


def _lines(report: Report, job: Import) -> Iterator[str]:
    yield f"{'Dry run on ' if job.dry_run else ''}{job.benchmark.slug}: {report.summary}"
    if job.dry_run and report.added:
        yield f"  added: {some(report.added, 10)}"
    for change in report.changed[:CHANGES_SHOWN]:
        yield f"  changed{' in meaning' if change.changes_meaning else ''}: {change.name}"
        yield from (f"    {f.field}: {quote(f.before, 200)} -> {quote(f.after, 200)}" for f in change.fields)
    if report.changed[CHANGES_SHOWN:]:
        yield "  --json lists the other changes."
