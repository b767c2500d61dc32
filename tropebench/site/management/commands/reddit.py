import datetime
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from annotation.intake.reddit import Filters, select_stories
from annotation.intake.reddit_files import Thing, things_in
from tropebench.errors import UserError
from tropebench.site.commands import whole_number
from tropebench.site.importing import ImportingCommand
from tropebench.site.intake_forms import a_year_ago
from tropebench.site.transfer import import_passage_table
from tropebench.wording import some

RANGES = {"fewest_words": 10**6, "most_words": 10**6, "low_percentile": 100, "high_percentile": 100}


class Command(ImportingCommand):
    help = "Import stories from saved r/WritingPrompts threads, or from dumps."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--since", type=datetime.date.fromisoformat, default=a_year_ago(), metavar="YYYY-MM-DD"
        )
        for name, most in RANGES.items():
            option, default = f"--{name.replace('_', '-')}", getattr(Filters, name)
            parser.add_argument(
                option, type=whole_number(0, most), default=default, metavar="N", help=f"default: {default}"
            )
        parser.add_argument("--cut-notes", action="store_true", help="cut sign-offs and authors' notes")
        parser.add_argument("--any-size", action="store_true", help="read a dump of more than 200 MB")

    def handle(self, *args: Any, **options: Any) -> None:
        warnings: list[str] = []

        def things() -> Iterator[Thing]:
            for path in options["files"]:
                try:
                    with path.open("rb") as file:
                        yield from things_in(path.name, file, warnings, options["any_size"])
                except OSError as error:
                    raise UserError(f"{path}: {error.strerror or error}.") from error

        filters = Filters(**{field.name: options[field.name] for field in fields(Filters)})
        found = select_stories(things(), filters, some(path.name for path in options["files"]))
        found.table.warnings += warnings
        self.note(*(f"Dropped {number:,}: {reason}" for reason, number in found.dropped.items()))
        counts = {"comments": found.comments, "dropped": found.dropped, "notes": found.notes}
        self.load(options, lambda job: import_passage_table(found.table, job, only_new=True), **counts)
