"""The writing leaderboard. Entries are ranked only if the same judges marked them on the same work."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, stdev
from typing import Any

import numpy as np

from annotation.agreement.measures.estimate import Estimate, Floats, ratio
from evaluation.judged.gaps import Gap, Remedy
from evaluation.judged.measures.rates import mean_of_groups
from evaluation.judged.writing.coverage import Coverage
from evaluation.judged.writing.marking import State
from evaluation.judged.writing.models import Draft, Entry, Mark
from evaluation.judged.writing.setup import Setup
from evaluation.judged.writing.shape import has_format, has_length
from evaluation.judged.writing.slop import Slop, find_slop, per_thousand
from tropebench import charts


@dataclass(frozen=True)
class Scored:
    draft: Draft
    score: float | None  # None if no judge gave it a usable mark
    overused: str

    @cached_property
    def slop(self) -> Slop:
        return find_slop(self.draft.text, self.overused)

    @property
    def has_length(self) -> bool:
        return has_length(self.draft.text, self.draft.task.words)

    @property
    def has_format(self) -> bool:
        return has_format(self.draft.text, self.draft.task.format)


@dataclass(frozen=True)
class Row:
    entry: Entry
    drafts: list[Scored]
    missing: str  # what keeps it from being ranked; or nothing
    score: Estimate
    aspects: dict[str, float | None]
    recognized: int | None  # references; None if none was probed
    gap: Gap | None = None  # the same as `missing`, with its remedy
    asked: int = 0  # the most tries that one of its thrown-out marks has had, unless it needs another remedy
    thrown_out: int = 0  # marks

    @property
    def spread(self) -> float | None:
        """Return the standard deviation between drafts of one task, averaged over the tasks."""
        groups = [
            group for group in by_task(self.drafts, [one.score for one in self.drafts]) if len(group) > 1
        ]
        return fmean(map(stdev, groups)) if groups else None

    @property
    def scores(self) -> list[float]:
        return sorted(one.score for one in self.drafts if one.score is not None)

    @property
    def cost(self) -> float | None:
        """Return the mean cost of one draft with every step of its recipe, or None if any is unknown."""
        costs = [one.draft.cost for one in self.drafts]
        return None if None in costs or not costs else fmean(float(cost or 0) for cost in costs)

    @property
    def slop(self) -> float:
        return per_thousand([one.slop for one in self.drafts])

    @property
    def tallies(self) -> dict[str, int]:
        return {
            "drafts": len(self.drafts),
            "blank": sum(not one.draft.text for one in self.drafts),
            "unscored": sum(one.score is None for one in self.drafts),
            "right_length": sum(one.has_length for one in self.drafts),
            "right_format": sum(one.has_format for one in self.drafts),
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "entry": self.entry.key,
            "description": self.entry.description,
            "missing": self.missing or None,
            **{"score": self.score.value, "low": self.score.low, "high": self.score.high},
            **{
                name: getattr(self, name)
                for name in ("spread", "scores", "aspects", "cost", "slop", "recognized")
            },
            **self.tallies,
        }


def by_task(drafts: list[Scored], values: list[float | None]) -> list[list[float]]:
    groups = defaultdict(list)
    for one, value in zip(drafts, values, strict=True):
        if value is not None:
            groups[one.draft.task_id].append(value)
    return list(groups.values())


def known(values: Floats) -> list[float | None]:
    return [None if np.isnan(value) else value for value in values.tolist()]


class Results:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.suite, drafts = setup, setup.suite, setup.drafts()
        rows, judges, metrics = (
            {one.pk: n for n, one in enumerate(listed)} for listed in (drafts, setup.judges, setup.metrics)
        )
        self.marks = np.full((len(rows), len(judges), len(metrics)), np.nan)  # the usable ones
        is_marked = np.zeros(self.marks.shape, dtype=bool)
        self.states: dict[int, Counter[str]] = {pk: Counter() for pk in judges}
        self._thrown_out = defaultdict[int, list[int]](list)  # marks, by entry
        for pk, draft, judge, metric, _, state, score in setup.marks(drafts):
            is_marked[place := (rows[draft], judges[judge], metrics[metric])] = True
            self.states[judge][state] += 1
            if state == State.USABLE:
                self.marks[place] = score
            else:
                self._thrown_out[drafts[rows[draft]].entry_id].append(pk)
        self._weights = np.array([metric.weight for metric in setup.metrics])
        self.coverage = Coverage(setup, drafts, is_marked, ~np.isnan(self.marks))
        self._filled = _filled(self.marks, [(draft.entry_id, draft.task_id) for draft in drafts])
        self._by_metric = _mean(self._filled, axis=1)
        self._by_metric[np.array([not draft.text for draft in drafts], dtype=bool)] = 0
        scores = known(_weighted(self._by_metric, self._weights))
        self.drafts = [Scored(d, score, self.suite.overused) for d, score in zip(drafts, scores, strict=True)]

    @cached_property
    def by_judge(self) -> Floats:
        """Return each draft's weighted score from each judge, as an array of drafts by judges."""
        has_none = np.isnan(self.marks).all(axis=2)
        return np.where(has_none, np.nan, _weighted(self._filled, self._weights))

    @cached_property
    def aspects(self) -> list[str]:
        return list(dict.fromkeys(metric.aspect for metric in self.setup.metrics))

    @cached_property
    def rows(self) -> list[Row]:
        """Return a row for each entry, with the ranked ones first and the best of them at the top."""
        probes = self.setup.probes()
        rows = (
            self._row(entry, [p for p in probes if p.model in entry.language_models])
            for entry in self.setup.entries
        )
        return sorted(rows, key=lambda row: (bool(row.missing), -(row.score.value or 0), row.entry.key))

    @property
    def ranked(self) -> list[Row]:
        return [row for row in self.rows if not row.missing]

    @property
    def priced(self) -> list[Row]:
        rows = [row for row in self.ranked if row.cost is not None]
        return rows if any(row.cost for row in rows) else []

    @property
    def reference_slop(self) -> float:
        return per_thousand([find_slop(task.reference, self.suite.overused) for task in self.setup.tasks])

    @property
    def unusable(self) -> int:
        return sum(states.total() - states[State.USABLE] for states in self.states.values())

    def places_of(self, entry: Entry) -> list[int]:
        return [place for place, one in enumerate(self.drafts) if one.draft.entry_id == entry.pk]

    def chart(self, by_cost: bool) -> bytes:
        if not by_cost:
            return charts.spread_chart(
                [(row.entry.key, row.scores, row.score.value or 0) for row in self.ranked],
                "Each draft's score, and the mean",
            )
        points = [
            (row.entry.key, row.score.value or 0, row.score.low or 0, row.score.high or 0)
            for row in self.priced
        ]
        return charts.cost_chart([row.cost or 0 for row in self.priced], points, ("Dollars a draft", "Score"))

    def _tries(self, entry: Entry) -> int:
        lost = Mark.objects.filter(pk__in=self._thrown_out[entry.pk])
        return 1 + max(lost.values_list("call__sample", flat=True), default=0)

    def _row(self, entry: Entry, probes: list[Any]) -> Row:
        places = self.places_of(entry)
        drafts = [self.drafts[place] for place in places]
        score = mean_of_groups(by_task(drafts, [one.score for one in drafts]))
        gap = self.coverage.gap_of(entry)
        missing = gap.reason if gap else ""

        def aspect(name: str) -> float | None:
            weights = np.array([metric.aspect == name for metric in self.setup.metrics], dtype=float)
            weights = weights * self._weights if (weights * self._weights).any() else weights
            groups = by_task(drafts, known(_weighted(self._by_metric[places], weights)))
            return fmean(map(fmean, groups)) if groups else None

        recognized = (
            len({probe.task_id for probe in probes if probe.status == "recognized"}) if probes else None
        )
        shown = Estimate(undefined=missing) if missing else score
        return Row(
            entry,
            drafts,
            missing,
            shown,
            {name: None if missing else aspect(name) for name in self.aspects},
            recognized,
            gap,
            0 if gap and gap.remedy is not Remedy.ASK_AGAIN else self._tries(entry),
            len(self._thrown_out[entry.pk]),
        )


def _filled(marks: Floats, groups: list[tuple[int, int]]) -> Floats:
    """Put an estimate in each lost mark's place, from the other drafts of its group.

    It is that judge's mark on that metric for those drafts, moved by as much as this draft's other marks
    differ from theirs. Leaving it out would shift weight to the other judges and metrics, in one entry's
    score alone. A draft that lost all its marks stays without any.
    """
    filled, places = marks.copy(), defaultdict(list)
    for place, group in enumerate(groups):
        if not np.isnan(marks[place]).all():
            places[group].append(place)
    for alike in places.values():
        if np.isnan(given := marks[alike].reshape(len(alike), -1)).any():
            ahead = np.nan_to_num(
                _mean(given[:, None] - given[None], axis=2)
            )  # of each draft over each other
            estimates = _mean(given[None] + ahead[:, :, None], axis=1).clip(0, 100)
            filled[alike] = np.where(np.isnan(given), estimates, given).reshape(-1, *marks.shape[1:])
    return filled


def _mean(values: Floats, axis: int) -> Floats:
    return ratio(np.nansum(values, axis=axis), (~np.isnan(values)).sum(axis=axis).astype(float))


def _weighted(scores: Floats, weights: Floats) -> Floats:
    """Return the weighted mean over the last axis, leaving out missing scores."""
    return ratio(np.nan_to_num(scores) @ weights, ~np.isnan(scores) @ weights)
