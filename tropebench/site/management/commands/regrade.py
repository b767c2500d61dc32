from typing import Any

from django.core.management.base import CommandParser

from evaluation.releases.freezing import find_release
from evaluation.review.regrading import moves, regrade
from tropebench.site import commands
from tropebench.site.commands import figure


class Command(commands.Command):
    help = "Grade earlier releases' answers on this one, with no new calls."
    shared_options = ("benchmark", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("release")

    def handle(self, *args: Any, **options: Any) -> None:
        release = find_release(options["benchmark"], options["release"])
        left = regrade(release, None)
        self.note(*(f"Not regraded. {reason}" for reason in left))
        moved = [move for move in moves(release) if move.after is not None]
        rows = [
            {"model": m.earlier.name, "protocol": m.earlier.protocol, "before": m.before, "after": m.after}
            for m in moved
        ]
        lines = [
            f"{m.earlier.name}: {figure(m.before)} on {m.earlier.release}, now {figure(m.after)}"
            for m in moved
        ]
        self.answer(options, {"moves": rows, "not_regraded": left}, lines or ["Nothing was regraded."])
