from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from evaluation.calls.progress import COMPLETE
from evaluation.calls.roster import find_model, find_or_add_local
from evaluation.judged.gaps import newest_call
from evaluation.judged.rubrics import transfer
from evaluation.judged.rubrics.models import RubricSuite
from evaluation.judged.rubrics.plan import DEFAULT_EMBEDDER, DEFAULT_SAMPLES, RubricPlan, find_embedder
from evaluation.judged.rubrics.questions import open_questions, remove_model
from evaluation.judged.rubrics.results import PassRates
from evaluation.judged.suites import record
from evaluation.runs.starting import MOST_SAMPLES
from tropebench.site import commands
from tropebench.site.filters import with_interval
from tropebench.site.suite_commands import SuiteCommand
from tropebench.site.working import add_work_options, require_complete
from tropebench.wording import count


class Command(SuiteCommand):
    help = "Have models answer questions, and a judge grade them by rubrics."
    suite_class, kinds = RubricSuite, transfer.KINDS
    load_shipped = staticmethod(transfer.load_shipped)

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        run = self.action("run", "ask the models, then grade all stored answers and test cases")
        run.add_argument("models", nargs="*", metavar="model")
        run.add_argument("--judge", metavar="MODEL", help="default: the suite's; another takes its place")
        run.add_argument("--ask-again", action="store_true", help="where the judge's reply gave no verdict")
        run.add_argument(
            "--nearest",
            nargs="?",
            const=DEFAULT_EMBEDDER,
            metavar="local/ID",
            help="grade by the nearest labelled answer",
        )
        run.add_argument(
            "--samples", type=commands.whole_number(1, MOST_SAMPLES), default=DEFAULT_SAMPLES, metavar="K"
        )
        run.add_argument(
            "--reveal-labels", action="store_true", help="let hosted models see questions on scored passages"
        )
        add_work_options(run)
        self.action("remove", "take a model's row off the board").add_argument("model")

    def do_remove(self, options: dict[str, Any]) -> None:
        remove_model(self.suite(options), model := find_model(options["model"]), None)
        self.answer(options, {"removed": model.name}, [f"{model} is off the board. Its answers are kept."])

    def do_run(self, options: dict[str, Any]) -> None:
        suite = self.suite(options)
        plan = RubricPlan(
            suite.pk,
            answerers=list(dict.fromkeys(find_or_add_local(name).pk for name in options["models"])),
            judge=find_or_add_local(options["judge"]).pk if options["judge"] else suite.judge_id,
            embedder=find_embedder(options["nearest"]).pk if options["nearest"] else suite.embedder_id,
            samples=options["samples"],
            reveal_labels=options["reveal_labels"],
            ask_again_up_to=newest_call() if options["ask_again"] else 0,
        )
        if options["dry_run"]:
            return self.show_estimate(plan, options)
        # Every stored answer is graded by this judge, so no model is left on other work.
        if (status := self.carry_out(plan, options)) == COMPLETE and suite.judge_id not in (None, plan.judge):
            self.note(f"Warning: {options['judge']} is now the suite's judge, in place of {suite.judge}.")
            RubricSuite.objects.filter(pk=suite.pk).update(judge=plan.judge)
            record(suite, "settings", None, changed=["judge"])
        self.do_show(options, status)
        require_complete(status)

    def do_show(self, options: dict[str, Any], status: str = COMPLETE) -> None:
        suite = self.suite(options)
        rates = PassRates(suite, list(open_questions(suite, None).filter(is_retired=False)))
        self.answer(options, {"status": status, **rates.as_json()}, _lines(rates))


def _lines(rates: PassRates) -> Iterator[str]:
    yield f"{rates.suite}, in the benchmark {rates.suite.benchmark.slug}. {rates.suite.notice}".strip()
    for row in rates.rows:
        yield f"{row.model}: " + (
            f"not ranked, as {row.gap}" if row.gap else f"pass rate {with_interval(row.rate)}"
        )
        if row.doubt:
            yield f"  {row.doubt}"
        for cell in row.cells:
            counts = ", ".join(f"{number} {verdict}" for verdict, number in cell.counts.most_common())
            yield f"  {cell.question}: {counts or 'not asked'}"
    if disputed := len(rates.grades.disputes):
        yield f"The labellers disagree on {count(disputed, 'answer')}. Settle that on the suite's page."
    for name, test in rates.tests:
        yield f"{name}: right on {test.right} of {test.decided} test cases, undecided on {test.undecided}"
        yield "  " + ", ".join(
            f"{part} {with_interval(getattr(test, part))}" for part in ("precision", "recall", "kappa")
        )
