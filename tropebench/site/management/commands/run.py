from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import transaction

from evaluation.calls.queueing import DEFAULT_CONCURRENCY, MOST_CONCURRENCY, Limits
from evaluation.calls.roster import find_model
from evaluation.grading.answer_files import ANSWER_COLUMNS
from evaluation.releases.freezing import find_release
from evaluation.releases.models import Release
from evaluation.runs.models import Run
from evaluation.runs.results import Result, result_of
from evaluation.runs.starting import MOST_SAMPLES, RunOptions, import_run, start_run
from evaluation.runs.waiting import wait_for
from tropebench.errors import UserError
from tropebench.files.reader import Source, read_table
from tropebench.site import commands
from tropebench.site.commands import figure
from tropebench.site.serving import exit_on_signals
from tropebench.wording import some


class Command(commands.Command):
    help = "Ask models about a release, and grade their answers."
    shared_options = ("benchmark", "map", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("release")
        parser.add_argument("models", nargs="+", metavar="model")
        parser.add_argument("--samples", type=commands.whole_number(1, MOST_SAMPLES), default=1, metavar="K")
        parser.add_argument(
            "--concurrency",
            type=commands.whole_number(1, MOST_CONCURRENCY),
            default=DEFAULT_CONCURRENCY,
            metavar="N",
        )
        parser.add_argument(
            "--budget", type=commands.dollars, metavar="USD", help="the most each run may spend"
        )
        parser.add_argument("--fresh", action="store_true", help="ask again, even what has been answered")
        parser.add_argument("--names-only", action="store_true", help="leave the rules out of the prompt")
        parser.add_argument("--answers", type=Path, metavar="FILE", help="grade replies gathered elsewhere")

    def handle(self, *args: Any, **options: Any) -> None:
        release = find_release(options["benchmark"], options["release"])
        runs = [self._import(release, options)] if options["answers"] else self._ask(release, options)
        results = [result_of(run) for run in runs]
        if not release.agreement_measured:
            self.note(f"Release {release.name}: no agreement measured.")
        self.answer(options, {"runs": [_document(result) for result in results]}, map(_line, results))
        if unfinished := [
            f"{result.run.name} ({result.status})" for result in results if not result.is_complete
        ]:
            raise UserError(f"Not complete, and so not ranked: {some(unfinished)}")

    def _import(self, release: Release, options: dict[str, Any]) -> Run:
        if len(options["models"]) > 1:
            raise UserError("--answers grades one file under one name.")
        table = read_table(Source.from_path(options["answers"], options["map"]), ANSWER_COLUMNS)
        run = import_run(release, options["models"][0], table, None)
        self.note(*(f"Warning: {warning}" for warning in table.warnings))
        return run

    def _ask(self, release: Release, options: dict[str, Any]) -> list[Run]:
        models = [find_model(name) for name in dict.fromkeys(options["models"])]
        limits = Limits(options["concurrency"], options["budget"])
        wanted = RunOptions(options["samples"], options["names_only"], options["fresh"], limits)
        if self._called_from_command_line:  # type: ignore[attr-defined]
            exit_on_signals()
        with transaction.atomic():  # if one model is refused, none is left running unwatched
            runs = [start_run(release, model, wanted, None) for model in models]
        wait_for([run.batch for run in runs if run.batch], self.note)
        return runs


def _document(result: Result) -> dict[str, Any]:
    score = result.score
    figures = asdict(score) if score else {"precision": None, "recall": None, "f1": None}
    return {"model": result.run.name, "status": result.status, **figures}


def _line(result: Result) -> str:
    if not (score := result.score):
        return f"{result.run.name}: {result.status}"
    unusable = "".join(f", {number} {kind}" for kind, number in score.unparsed_kinds.items())
    parts = f"precision {figure(score.precision)}, recall {figure(score.recall)}"
    return f"{result.run.name}: F1 {figure(score.f1)}, {parts}{unusable}"
