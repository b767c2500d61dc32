"""What the commands that ask models share."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from typing import Any

from django.core.management.base import CommandParser

from evaluation.calls.models import LanguageModel
from evaluation.calls.progress import COMPLETE, progress_of
from evaluation.calls.queueing import DEFAULT_CONCURRENCY, MOST_CONCURRENCY, Limits
from evaluation.calls.roster import look_up_models
from evaluation.runs.jobs import J, start_together
from evaluation.runs.models import Job
from evaluation.runs.waiting import wait_for
from tropebench.site import commands
from tropebench.site.serving import exit_on_signals


class AskingCommand(commands.Command):
    shared_options: tuple[str, ...] = ("benchmark", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("release")
        add_limit_options(parser)

    def ask(
        self, models: Sequence[LanguageModel], start: Callable[[LanguageModel], J], limits: Limits
    ) -> list[J]:
        look_up_models(models)
        return self.wait(lambda: start_together(models, start, limits))

    def wait(self, start: Callable[[], list[J]]) -> list[J]:
        if self._called_from_command_line:  # type: ignore[attr-defined]
            exit_on_signals()
        jobs = start()
        wait_for([job.batch for job in jobs if job.batch], self.note)
        return jobs


def add_limit_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--concurrency",
        type=commands.whole_number(1, MOST_CONCURRENCY),
        default=DEFAULT_CONCURRENCY,
        metavar="N",
        help="the most calls at once to each provider",
    )
    parser.add_argument(
        "--budget",
        type=commands.dollars,
        metavar="USD",
        help="the most that the models may spend together",
    )
    parser.add_argument(
        "--allow-training",
        action="store_true",
        help="send never-published passages to a model that trains on them",
    )


def limits_in(options: dict[str, Any]) -> Limits:
    return Limits(options["concurrency"], options["budget"], options["allow_training"])


def status_of(job: Job) -> str:
    return progress_of(job.batch).status if job.batch else COMPLETE
