from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from annotation.adjudication.subsets import Subset, apply_subset
from tropebench.errors import UserError
from tropebench.site import commands
from vocabulary.benchmarks import find_benchmark


class Command(commands.Command):
    help = "Use only part of the vocabulary. The rest is cut, and can be restored."
    shared_options = ("benchmark", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--category", action="append", default=[], help="keep this category; may be repeated"
        )
        parser.add_argument(
            "--used-in-gold", action="store_true", help="keep only tropes present in some gold"
        )
        parser.add_argument("--all", action="store_true", help="go back to the whole vocabulary")
        parser.add_argument("--dry-run", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["all"] == bool(options["category"] or options["used_in_gold"]):
            raise UserError("Give --category, --used-in-gold or both; or --all alone.")
        subset = Subset(options["category"], options["used_in_gold"])
        outcome = apply_subset(find_benchmark(options["benchmark"]), subset, None, options["dry_run"])
        self.answer(options, asdict(outcome), [("Dry run: " if options["dry_run"] else "") + outcome.summary])
