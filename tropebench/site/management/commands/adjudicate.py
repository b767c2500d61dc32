from typing import Any

from django.core.management.base import CommandParser

from annotation.adjudication.settling import Settlement, settle
from annotation.adjudication.standing import standings
from annotation.gold.labels import CHOICES, choice_of
from tropebench.errors import UserError
from tropebench.site import commands
from tropebench.wording import quote
from vocabulary.benchmarks import find_benchmark
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


class Command(commands.Command):
    help = "List the open disagreements, or settle one."
    shared_options = ("benchmark", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("passage", nargs="?", help="its id")
        parser.add_argument("trope", nargs="?", help="its name, an alias or its id")
        parser.add_argument("outcome", nargs="?", choices=CHOICES)
        parser.add_argument("--reason", default="")

    def handle(self, *args: Any, **options: Any) -> None:
        benchmark = find_benchmark(options["benchmark"])
        if options["outcome"]:
            self._settle(benchmark, options)
        elif options["passage"]:
            raise UserError(f"Give a passage, a trope and one of {', '.join(CHOICES)}.")
        vocabulary = vocabulary_of(benchmark)
        cells = [
            (
                standing.passage.key,
                vocabulary.label(key),
                [choice_of(r.labels.cell(key)) for r in standing.readings],
            )
            for standing in standings(benchmark, benchmark.passages.all())
            for key in sorted(standing.gold.disputed if standing.gold and standing.is_disputed else ())
        ]
        document = [{"passage": passage, "trope": trope, "readings": said} for passage, trope, said in cells]
        lines = [f"{passage}  {trope}: {' / '.join(said)}" for passage, trope, said in cells]
        self.answer(options, {"disagreements": document}, lines or ["No open disagreements."])

    def _settle(self, benchmark: Benchmark, options: dict[str, Any]) -> None:
        vocabulary = vocabulary_of(benchmark)
        key = vocabulary.require(options["trope"])
        if not vocabulary.entries[key].is_active:
            raise UserError(f"{vocabulary.label(key)} is cut. Restore it first.")
        found = standings(benchmark, benchmark.passages.filter(key=options["passage"]))
        if not found:
            raise UserError(f"There is no passage with the id {quote(options['passage'])}.")
        cells = {key: CHOICES[options["outcome"]]}
        settlement = Settlement(cells, vocabulary.revision, len(found[0].rulings), {key: options["reason"]})
        settle(found[0].passage, settlement, None)
        self.note("Settled. Still open:")
