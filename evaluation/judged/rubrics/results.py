"""Pass rates. A model is ranked only with a verdict on every question, by the present judge and rubrics."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any
from urllib.parse import urlencode

from annotation.agreement.measures.estimate import Estimate
from annotation.passages.models import Permission
from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import fingerprint
from evaluation.judged.gaps import Gap, Remedy
from evaluation.judged.measures.confusion import Confusion
from evaluation.judged.measures.rates import mean_of_groups, share
from evaluation.judged.rubrics.grades import SETTINGS, prevailing
from evaluation.judged.rubrics.grades import Grades as Grades
from evaluation.judged.rubrics.grades import Version as Version
from evaluation.judged.rubrics.grades import versions_of as versions_of
from evaluation.judged.rubrics.models import Question, RubricSuite, Sample
from evaluation.judged.rubrics.plan import ANSWERING, DEFAULT_SAMPLES
from evaluation.judged.rubrics.verdicts import Verdict
from tropebench import charts
from tropebench.wording import count, quote, some

Try = tuple[
    str, int, int | None, bool
]  # the settings' fingerprint, question, response, and whether it was refused


@dataclass(frozen=True)
class Cell:
    question: Question
    counts: Counter[str]
    unanswered: int = 0  # of those that are pending
    outages: int = 0  # of those that are undecided

    @property
    def ungraded(self) -> int:
        return self.counts[Verdict.PENDING] - self.unanswered

    @property
    def unclear(self) -> int:
        return self.counts[Verdict.UNDECIDED] - self.outages

    @property
    def outcomes(self) -> list[float]:
        return [1.0] * self.counts[Verdict.PASS] + [0.0] * self.counts[Verdict.FAIL]

    @property
    def rate(self) -> Estimate:
        return share(self.counts[Verdict.PASS], len(self.outcomes))


@dataclass(frozen=True)
class Row:
    model: str
    cells: list[Cell]
    checked: Confusion  # the judge, on those of its answers that have a label
    model_pk: int = 0
    by_nearest: bool = False
    judged: int = 0  # the most tries that the judge has had at one answer, without giving a verdict

    @cached_property
    def gap(self) -> Gap | None:
        """Return what keeps the model from being ranked, if anything does."""
        blank = [cell for cell in self.cells if not cell.outcomes]
        unclear = (
            ("no labelled answer is near its answers to", Remedy.LABEL)
            if self.by_nearest
            else ("no reply of the judge's could be read on", Remedy.ASK_AGAIN)
        )
        for cells, (words, remedy) in (
            ([c for c in self.cells if not c.counts], ("it has not been asked", Remedy.RUN)),
            ([c for c in self.cells if c.unanswered], ("its answers are missing on", Remedy.RUN)),
            ([c for c in self.cells if c.ungraded], ("its answers are not graded yet on", Remedy.JUDGE)),
            ([c for c in self.cells if c.outages], ("calls to the judge failed on", Remedy.JUDGE)),
            ([c for c in blank if c.unclear], unclear),
            (blank, ("its provider refused every try at", Remedy.MORE_TRIES)),
        ):
            if cells:
                return Gap(f"{words} {some(quote(cell.question.key) for cell in cells)}", remedy)
        return None

    @property
    def remedy(self) -> Remedy:
        """Return what would close its gap or, if it has none, settle its doubt."""
        return self.gap.remedy if self.gap else Remedy.LABEL if self.by_nearest else Remedy.ASK_AGAIN

    @property
    def asked(self) -> int:
        """Return how often the judge has been asked, if the remedy is to ask again."""
        return self.judged if self.remedy is Remedy.ASK_AGAIN else 0

    @property
    def doubt(self) -> str:
        """Say how far the answers that got no verdict could move a ranked rate, if there are any."""
        if self.missing or not (unclear := sum(cell.unclear for cell in self.cells)):
            return ""
        low, high = (fmean(fmean(c.outcomes + [end] * c.unclear) for c in self.cells) for end in (0, 1))
        return (
            f"With no verdict on {count(unclear, 'answer')}, its rate could be from {low:.2f} to {high:.2f}."
        )

    @property
    def tries(self) -> int:
        """Return how many answers it gave to each question, which a run that completes it asks for too."""
        return max((cell.counts.total() for cell in self.cells), default=0) or DEFAULT_SAMPLES

    @property
    def missing(self) -> str:
        return self.gap.reason if self.gap else ""

    @property
    def ungraded(self) -> int:
        return sum(cell.counts[Verdict.PENDING] for cell in self.cells)

    @cached_property
    def rate(self) -> Estimate:
        """Return the pass rate, in which each question weighs the same.

        Resampling sees no doubt where all passed, so Wilson's interval widens it.
        """
        if self.missing:  # leaving a question out would move it
            return Estimate(undefined=f"Not ranked: {self.missing}.")
        mean = mean_of_groups(outcomes := [cell.outcomes for cell in self.cells])
        if mean.value is None:
            return mean
        plain = share(mean.value * (tries := sum(map(len, outcomes))), tries)
        return Estimate(mean.value, min(mean.low or 0, plain.low or 0), max(mean.high or 0, plain.high or 0))

    def as_json(self) -> dict[str, Any]:
        def counted(cell: Cell) -> dict[str, Any]:
            return {
                "question": cell.question.key,
                **_rate(cell.rate),
                **{str(v): cell.counts[v] for v in Verdict},
            }

        return {
            "model": self.model,
            "missing": self.missing or None,
            **_rate(self.rate),
            "questions": list(map(counted, self.cells)),
        }


def _rate(estimate: Estimate) -> dict[str, float | None]:
    return {"pass_rate": estimate.value, "low": estimate.low, "high": estimate.high}


class PassRates:
    def __init__(self, suite: RubricSuite, questions: list[Question], by_nearest: bool = False) -> None:
        # A question that no model may be asked any more would keep every newcomer from being ranked.
        questions = [q for q in questions if not (q.passage and q.passage.permission == Permission.REFUSED)]
        self.suite, self.questions, self.grades = suite, questions, Grades(suite, questions)
        self.by_nearest = by_nearest or (suite.judge_id is None and suite.embedder_id is not None)
        prompts, tries = (
            {question.pk: question.prompt for question in questions},
            defaultdict[int, list[Try]](list),
        )
        samples = Sample.objects.filter(question__in=questions)
        columns = ("model", "call__message", "question", "response", "call__is_refusal", *SETTINGS)
        for model, message, question, response, is_refusal, *settings in samples.values_list(*columns):
            is_current = message == prompts[question]  # or the question or its passage has been edited since
            tries[model] += [(fingerprint(*settings), question, response, is_refusal)] * is_current
        rows = (self._row(model, tries[pk]) for pk, model in LanguageModel.objects.in_bulk(tries).items())
        self.rows = sorted(rows, key=lambda row: (bool(row.missing), -(row.rate.value or 0), row.model))

    def _row(self, model: LanguageModel, tries: list[Try]) -> Row:
        grade = self.grades.by_nearest if self.by_nearest else self.grades.by_judge
        counting = prevailing((made for made, *_ in tries), model, ANSWERING)
        given = defaultdict[int, list[tuple[int | None, bool]]](list)
        for made, question, response, is_refusal in tries:
            given[question] += [(response, is_refusal)] * (made == counting)

        def cell(question: Question) -> Cell:
            answers = [response for response, _ in given[question.pk] if response]
            refused = sum(is_refusal for response, is_refusal in given[question.pk] if not response)
            unanswered = len(given[question.pk]) - len(answers) - refused
            counts = Counter[str](map(grade, answers))
            counts += Counter({Verdict.REFUSED: refused, Verdict.PENDING: unanswered})
            outages = 0 if self.by_nearest else sum(answer in self.grades.outages for answer in answers)
            return Cell(question, counts, unanswered, outages)

        cells = list(map(cell, self.questions))
        answers = {response for found in given.values() for response, _ in found if response}
        checked = self.grades.judge_test(sorted(self.grades.cases.keys() & answers))
        asked = max((self.grades.asked.get(answer, 0) for answer in answers), default=0)
        return Row(model.name, cells, checked, model.pk, self.by_nearest, asked)

    @property
    def ranked(self) -> list[Row]:
        return [row for row in self.rows if not row.missing]

    @property
    def unreadable(self) -> int:
        """Count the answers on which the judge's reply gave no clear verdict."""
        return 0 if self.by_nearest else sum(cell.unclear for row in self.rows for cell in row.cells)

    @property
    def ungraded(self) -> int:
        return sum(row.ungraded for row in self.rows)

    @property
    def tests(self) -> list[tuple[str, Confusion]]:
        judge = [(f"The judge, {self.suite.judge}", self.grades.judge_test())] * bool(self.suite.judge_id)
        return judge + [("The nearest answer, leave-one-out", self.grades.nearest_test)] * bool(
            self.suite.embedder_id
        )

    def chart(self, with_links: bool = False) -> bytes:
        by_question = (
            (row.model, row.cells[place]) for place in range(len(self.questions)) for row in self.rows
        )
        cells = [(model, cell) for model, cell in by_question if cell.outcomes][: charts.MOST_POINTS]
        points = [
            (
                f"{cell.question.key}\n{model}",
                cell.rate.value or 0,
                cell.rate.low or 0,
                cell.rate.high or 0,
            )
            for model, cell in cells
        ]
        links = [
            f"{self.suite.url('answers', c.question.pk)}?{urlencode({'model': model})}"
            for model, c in cells
            if with_links
        ]
        return charts.interval_chart(points, None, "Pass rate, with its 95% interval", links)

    @property
    def chart_height(self) -> int:
        points = sum(bool(cell.outcomes) for row in self.rows for cell in row.cells)
        return charts.interval_height(min(points, charts.MOST_POINTS))

    def as_json(self) -> dict[str, Any]:
        suite = self.suite
        return {
            "suite": suite.slug,
            "notice": suite.notice,
            "graded_by": "nearest" if self.by_nearest else "judge",
            "judge": suite.judge.name if suite.judge else None,
            "rows": [row.as_json() for row in self.rows],
            "test_cases": dict(self.grades.sources),
            "disputed": len(self.grades.disputes),
            "judge_test": self.grades.judge_test().as_json(),
            "nearest_test": self.grades.nearest_test.as_json(),
        }
