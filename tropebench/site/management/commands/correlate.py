from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from evaluation.judged.gptscore.meta import Comparison, correlate
from tropebench.files.reader import Source
from tropebench.site import commands
from tropebench.site.filters import with_interval


class Command(commands.Command):
    help = "Correlate a metric with people's ratings, with no database."
    needs_home = False
    shared_options = ("json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="one row for each text")
        parser.add_argument("--metric", required=True, metavar="COLUMN")
        parser.add_argument("--rating", required=True, metavar="COLUMN")
        parser.add_argument("--sample", default="", metavar="COLUMN", help="what several systems wrote for")
        parser.add_argument("--system", default="", metavar="COLUMN")
        parser.add_argument(
            "--without", action="append", default=[], metavar="SYSTEM", help="leave a system out"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = Comparison(
            **{name: options[name] for name in ("metric", "rating", "sample", "system", "without")}
        )
        found, warnings = correlate(Source.from_path(options["file"]), wanted)
        self.note(*(f"Warning: {warning}" for warning in warnings))
        lines = (
            f"{c.level:<9}{c.coefficient:<10}{with_interval(c.estimate)}, over {c.count:,}" for c in found
        )
        self.answer(options, {"correlations": [correlation.as_json() for correlation in found]}, lines)
