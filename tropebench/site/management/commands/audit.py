from typing import Any

from django.core.management.base import CommandParser

from tropebench.site import commands, trail


class Command(commands.Command):
    help = "Show the audit trail, newest first."
    shared_options = ("json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--kind", choices=trail.KINDS, default="")
        parser.add_argument("--person", default="", metavar="NAME")
        parser.add_argument("--benchmark", default="", metavar="SLUG")
        parser.add_argument("--limit", type=commands.whole_number(1, 10**9), default=100, metavar="N")

    def handle(self, *args: Any, **options: Any) -> None:
        found = trail.events(options["kind"], options["person"], options["benchmark"])[: options["limit"]]
        rows = list(trail.as_records(found, None))
        lines = ["  ".join(str(cell) for cell in row.values() if cell) for row in rows]
        self.answer(options, {"events": rows}, lines or ["Nothing of that kind has happened."])
