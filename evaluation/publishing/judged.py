"""What a bundle has of the judged tracks: public suites and tasks, and figures. No model's text goes out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

from evaluation.judged.gptscore.models import Scoring
from evaluation.judged.gptscore.plan import correlations_of, scores_of
from evaluation.judged.rubrics.questions import Wording, open_questions
from evaluation.judged.rubrics.results import PassRates
from evaluation.judged.writing.judges import Bench
from evaluation.judged.writing.models import Task, WritingSuite
from evaluation.judged.writing.pairs import People
from evaluation.judged.writing.report import report_of
from evaluation.judged.writing.results import Results
from evaluation.judged.writing.setup import Setup
from evaluation.releases.leaks import Secret
from vocabulary.models import Benchmark

TASK_FIELDS = ("key", "brief", "notes", "words", "format", "trope", "play", "reference")


class JudgedTracks:
    def __init__(self, benchmark: Benchmark, shown_with_labels: list[int]) -> None:
        self.benchmark, self.rubrics = benchmark, []
        for suite in benchmark.rubrics_suites.filter(is_public=True):
            asked = open_questions(suite, None).filter(is_retired=False)
            if questions := [q for q in asked if q.passage_id in (None, *shown_with_labels)]:
                self.rubrics.append(PassRates(suite, questions))
        setups = map(
            Setup.of,
            WritingSuite.objects.filter(
                benchmark=benchmark, task_set__is_public=True, task_set__is_retired=False
            ).distinct(),
        )
        found = (
            Results(replace(setup, tasks=[task for task in setup.tasks if task.is_public]))
            for setup in setups
        )
        self.writing = [(results, Bench(results), People(results)) for results in found if results.drafts]
        self.scorings: list[dict[str, Any]] = [
            {
                "name": scoring.name,
                "model": scoring.model.name,
                "aspect": scoring.aspect,
                "direction": scoring.direction,
                "is_sum": scoring.is_sum,
                "texts": len(scores),
                "mean": fmean(one.score or 0 for one in scores),
                "correlations": correlations_of(scores),
            }
            for scoring in Scoring.objects.filter(published_with=benchmark)
            if (scores := scores_of(scoring)) and all(one.score is not None for one in scores)
        ]

    def __bool__(self) -> bool:
        return bool(self.rubrics or self.writing or self.scorings)

    def charts(self) -> dict[str, Callable[[], bytes]]:
        found: dict[str, Callable[[], bytes]] = {
            f"rubrics-{rates.suite.slug}": rates.chart for rates in self.rubrics if rates.rows
        }
        for results, _, _ in self.writing:
            for name, rows, by_cost in (("writing", results.ranked, False), ("cost", results.priced, True)):
                found |= {f"{name}-{results.suite.slug}": partial(results.chart, by_cost)} if rows else {}
        return found

    def as_json(self) -> dict[str, Any]:
        return {
            "rubrics": [
                {**rates.as_json(), "questions": [vars(Wording.of(question)) for question in rates.questions]}
                for rates in self.rubrics
            ],
            "writing": [
                {
                    **report_of(results),
                    "tasks": [{name: getattr(t, name) for name in TASK_FIELDS} for t in results.setup.tasks],
                }
                for results, _, _ in self.writing
            ],
            "gptscore": [
                {**one, "correlations": [c.as_json() for c in one["correlations"]]} for one in self.scorings
            ],
        }

    def secrets(self) -> Iterator[Secret]:
        private = Task.objects.filter(suite__benchmark=self.benchmark, is_public=False)
        return (Secret(f"the reference of the private task {task}", task.reference) for task in private)
