from argparse import SUPPRESS
from typing import Any

from django.core.management.base import CommandParser

from evaluation.calls.worker import run_worker
from evaluation.jobs.planning import advance_all
from evaluation.runs.deferring import supply_baselines
from tropebench.site import commands


class Command(commands.Command):
    help = "Start a Celery worker that calls models."
    needs_whole_demo = False

    def add_arguments(self, parser: CommandParser) -> None:
        # For the workers that `serve` and `run` start.
        parser.add_argument("--parent", type=int, help=SUPPRESS)
        parser.add_argument("--batch", type=int, action="append", default=[], help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        chores = [] if options["batch"] else [advance_all, supply_baselines]
        run_worker(options["batch"], options["parent"], chores)
