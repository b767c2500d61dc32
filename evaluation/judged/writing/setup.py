"""A suite as it stands, or as it would after an edit; and which stored drafts and marks still count."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Framing, fingerprint, setup_of
from evaluation.judged.writing import marking, prompts
from evaluation.judged.writing.families import without_names
from evaluation.judged.writing.models import (
    Draft,
    Entry,
    Mark,
    Metric,
    Part,
    ReferenceProbe,
    Task,
    WritingSuite,
)
from evaluation.releases.quotations import COPIED_WORDS, Quotations
from vocabulary.snapshot import vocabulary_of

TOKENS_A_WORD = 2  # generous, since it sets the limit of a reply
THINKING_TOKENS = 6000


class MarkRow(NamedTuple):
    """A mark as a plain tuple, since a leaderboard reads thousands, too many to build as models."""

    pk: int
    draft: int
    judge: int
    metric: int
    stamp: str
    state: str
    score: float | None


@dataclass(frozen=True)
class Setup:
    suite: WritingSuite
    tasks: list[Task]
    metrics: list[Metric]
    entries: list[Entry]
    judges: list[LanguageModel]

    @classmethod
    def of(cls, suite: WritingSuite) -> "Setup":
        tasks, metrics = (
            list(parts.filter(is_retired=False)) for parts in (suite.task_set, suite.metric_set)
        )
        entries = suite.entry_set.filter(is_retired=False).select_related("model", "helper")
        return cls(suite, tasks, metrics, list(entries), list(suite.judges.all()))  # type: ignore[arg-type]

    def edited(self, thing: WritingSuite | Part) -> "Setup":
        if isinstance(thing, WritingSuite):
            return replace(self, suite=thing)
        if thing.pk is None:  # it needs some number, to be told from the rest
            (thing := copy(thing)).pk = -1
        name = {Task: "tasks", Metric: "metrics", Entry: "entries"}[type(thing)]
        changes: dict[str, Any] = {
            name: [p for p in getattr(self, name) if p.pk != thing.pk] + [thing] * (not thing.is_retired)
        }
        return replace(self, **changes)

    @cached_property
    def assignments(self) -> dict[str, str]:
        vocabulary = vocabulary_of(self.suite.benchmark)
        return {task.key: prompts.assignment(task, vocabulary) for task in self.tasks}

    def writing(self, task: Task, effort: str = "") -> Framing:
        room, preamble = (
            TOKENS_A_WORD * task.words + 100,
            prompts.with_guide(self.suite.instructions, self.suite),
        )
        return Framing(
            preamble,
            None,
            room,
            local_temperature=0.7,
            hosted_tokens=room + THINKING_TOKENS,
            reasoning_effort=effort,
        )

    @cached_property
    def reviewing(self) -> Framing:
        return Framing(prompts.with_guide(prompts.REVIEWING, self.suite))

    def judging(self, judge: LanguageModel) -> Framing:
        """Return the framing of a judge's requests.

        A local judge is bound to a schema, since a small model keeps to no format unless it is held to one.
        """
        return Framing(
            prompts.with_guide(prompts.JUDGING, self.suite), marking.SCHEMA if judge.is_local else None
        )

    def anonymous(self, draft: Draft) -> str:
        given = f"{self.suite.voice_guide} {self.assignments[draft.task.key]}"
        return without_names(draft.text, draft.entry.key, draft.entry.language_models, given)

    def draft_stamp(self, entry: Entry, task: Task) -> str:
        writers = [setup_of(model, self.writing(task, entry.effort)) for model in entry.language_models]
        return fingerprint(writers, entry.recipe, entry.times, self.assignments[task.key])

    @cached_property
    def mark_stamps(self) -> dict[tuple[int, str, str], str]:
        """Return the stamp of a current mark for each (judge, metric, task). No weight is in the stamps."""
        judges = {judge.pk: setup_of(judge, self.judging(judge)) for judge in self.judges}
        cases = {
            (metric.key, task.key): fingerprint(
                prompts.for_judge(task, self.assignments[task.key], metric, "")
            )
            for metric in self.metrics
            for task in self.tasks
        }
        return {
            (pk, *keys): fingerprint(judge, case)
            for pk, judge in judges.items()
            for keys, case in cases.items()
        }

    @property
    def stamps(self) -> set[str]:
        """Return the stamps of all the drafts and marks that the suite calls for."""
        drafts = {self.draft_stamp(entry, task) for entry in self.entries for task in self.tasks}
        return drafts | set(self.mark_stamps.values())

    def drafts(self) -> list[Draft]:
        wanted = {(e.pk, t.pk, self.draft_stamp(e, t)): (e, t) for e in self.entries for t in self.tasks}
        current = []
        for draft in Draft.objects.filter(task__suite=self.suite, number__lt=self.suite.drafts).order_by(
            "entry", "task", "number"
        ):
            if found := wanted.get((draft.entry_id, draft.task_id, draft.stamp)):
                draft.entry, draft.task = found
                current.append(draft)
        return current

    def marks(self, drafts: list[Draft]) -> Iterator[MarkRow]:
        tasks, metrics = {draft.pk: draft.task.key for draft in drafts}, {m.pk: m.key for m in self.metrics}
        rows = Mark.objects.filter(metric__suite=self.suite).values_list(*MarkRow._fields)
        for row in map(MarkRow._make, rows):
            if (
                self.mark_stamps.get((row.judge, metrics.get(row.metric, ""), tasks.get(row.draft, "")))
                == row.stamp
            ):
                yield row

    def probes(self) -> list[ReferenceProbe]:
        stamps = {task.pk: probe_stamp(task) for task in self.tasks}
        stored = (
            ReferenceProbe.objects.filter(task__suite=self.suite)
            .select_related("model", "task")
            .order_by("pk")
        )
        return [probe for probe in stored if stamps.get(probe.task_id) == probe.stamp]

    @property
    def obstacle(self) -> str:
        """Say which text would show a writer a reference, or return "" if none would."""
        given = [
            ("The voice guide", self.suite.voice_guide),
            ("The writers' instructions", self.suite.instructions),
        ]
        given += [(f"The brief or notes of {key}", text) for key, text in self.assignments.items()]
        shown = Quotations(given, COPIED_WORDS)
        for task in self.tasks:
            for run, place in shown.found_in(task.reference).items():
                return f'{place}: writers would see the reference of {task} ("{" ".join(run)}"). Take it out.'
        return ""


def probe_stamp(task: Task) -> str:
    return fingerprint(task.reference)
