from typing import Any

from django.core.management.base import CommandParser

from evaluation.releases.freezing import find_release
from evaluation.review.regrading import moves, regrade
from tropebench.site import commands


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
        document = {"moves": [move.as_json() for move in moved], "not_regraded": left}
        self.answer(options, document, list(map(str, moved)) or ["Nothing was regraded."])
