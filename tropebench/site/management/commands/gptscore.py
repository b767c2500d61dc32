from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from evaluation.calls.roster import find_or_add_local
from evaluation.judged.gptscore import table
from evaluation.judged.gptscore.aspects import find_aspect
from evaluation.judged.gptscore.plan import ScoringPlan, correlations_of, scores_of, scoring_for
from evaluation.judged.gptscore.prompts import DEFAULT_TEMPLATE, DIRECTIONS, Recipe, read_template
from tropebench.errors import UserError
from tropebench.files.reader import Source, read_table
from tropebench.site.filters import with_interval
from tropebench.site.working import WorkingCommand, add_work_options, require_complete


class Command(WorkingCommand):
    help = "Score texts by how likely a model finds them (GPTScore)."
    shared_options = ("map", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="with the columns text, and source or references")
        parser.add_argument("--model", required=True, help="a model's name, or local/ID")
        parser.add_argument("--aspect", default="", help="such as story-coherence or summary-consistency")
        parser.add_argument("--template", help=f"default: the aspect's, or '{DEFAULT_TEMPLATE}'")
        parser.add_argument(
            "--demonstrations", type=Path, metavar="FILE", help="with the columns context and text"
        )
        parser.add_argument(
            "--direction", choices=DIRECTIONS, default="", help="default: source, or else reference"
        )
        parser.add_argument(
            "--sum", action="store_true", help="sum the log-probabilities, in place of their mean"
        )
        add_work_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        read = read_table(Source.from_path(options["file"], options["map"]), table.WITH_ONE_REFERENCE)
        items, recipe = table.read_items(read, options["direction"]), self._recipe(options)
        self.note(*(f"Warning: {warning}" for warning in read.warnings))
        scoring = scoring_for(
            read.name, items, find_or_add_local(options["model"]), options["aspect"], recipe, options["sum"]
        )
        if options["dry_run"]:
            return self.show_estimate(ScoringPlan(scoring.pk), options)
        status = self.carry_out(ScoringPlan(scoring.pk), options)
        scoring.refresh_from_db()
        scores = scores_of(scoring)
        if failed := [f"{one.item.id}: {one.error}" for one in scores if one.error]:
            raise UserError(
                "\n".join([f"{read.name} could not all be scored, and no text was cut short:", *failed[:20]])
            )
        require_complete(status)
        correlations = correlations_of(scores)
        self.note(f"The direction is {scoring.direction}.")
        document = {
            "scores": [one.score for one in scores],
            "directions": [one.item.direction for one in scores],
            "correlations": [c.as_json() for c in correlations],
        }
        lines = [
            *(f"{one.item.id}\t{one.score:.6f}" for one in scores),
            *(f"{c.coefficient}, {c.level} level: {with_interval(c.estimate)}" for c in correlations),
        ]
        self.answer(options, document, lines)

    def _recipe(self, options: dict[str, Any]) -> Recipe:
        recipe = find_aspect(options["aspect"])
        if options["template"] is not None:
            recipe = replace(recipe, template=read_template(options["template"]))
        if path := options["demonstrations"]:
            shown = table.read_demonstrations(read_table(Source.from_path(path), table.DEMONSTRATIONS))
            recipe = replace(recipe, demonstrations=shown)
        return recipe
