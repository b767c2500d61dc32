from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandParser

from annotation.passages.models import Split
from evaluation.leaderboard.board import Board
from evaluation.releases.freezing import find_release
from evaluation.releases.readiness import failing
from tropebench.site import commands
from tropebench.site.commands import figure
from tropebench.site.filters import percent
from tropebench.wording import count


class Command(commands.Command):
    help = "Show a release's leaderboard."
    shared_options = ("benchmark", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("release")
        parser.add_argument("--split", choices=[Split.SCORED.value, Split.DEMO.value], default=Split.SCORED)

    def handle(self, *args: Any, **options: Any) -> None:
        board = Board(find_release(options["benchmark"], options["release"]), options["split"])
        self.answer(options, board.as_json(), _lines(board))


def _lines(board: Board) -> Iterator[str]:
    mark = "" if board.release.agreement_measured else " (no agreement measured)"
    yield f"{board.release.name}: {count(board.passages, f'{board.split} passage')}{mark}"
    yield from filter(None, [board.release.notice])
    for ranking in board.rankings:
        columns = f"{'F1':<7}{'95% interval':<16}{'precision':<11}{'ignored':<9}{'recall':<8}"
        yield f"\n{ranking.title:<44}{columns}{'twins  ' * bool(ranking.twin_pairs)}rechecked  recognized"
        for row in ranking.rows:
            interval = f"{figure(row.f1.low)}-{figure(row.f1.high)}"
            scores = f"{figure(row.score.precision):<11}{row.score.ignored:<9,}{figure(row.score.recall):<8}"
            if twins := row.totals.twin_share:
                scores += f"{percent(twins.value):<7}"
            if row.ranks:
                scores += f"{percent(row.totals.rechecked_share):<11}"
                scores += "not probed" if row.recognized is None else percent(row.recognized)
            if row.score.unsure:
                scores += f"  ({count(row.score.unsure, 'unsure reply', 'unsure replies')})"
            if row.score.clarified:
                scores += f"  ({count(row.score.clarified, 'reply', 'replies')} settled by a person)"
            yield f"{row.run.name:<43} {figure(row.score.f1):<7}{interval:<16}{scores}".rstrip()
    if board.human:
        yield f"\nOne reader against the other: F1 {figure(board.human.value)}"
    if board.detectable_gap:
        yield f"This release can detect a gap in F1 of about {board.detectable_gap:.2f}."
    yield from (f"Not ranked: {result.run.name} ({result.status})" for result in board.unranked)
    yield from (f"Not ready: {check.detail}" for check in failing(board.checks))
