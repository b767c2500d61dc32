"""A benchmark's agreement, from first-pass readings as submitted."""

from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from django.db.models import QuerySet

from annotation.agreement.measures import overall
from annotation.agreement.measures.designs import TWO_READERS, Tally, trope_estimate
from annotation.agreement.measures.estimate import Estimate
from annotation.agreement.measures.grid import Grid
from annotation.agreement.measures.verdicts import Thresholds, Verdict, verdict_for
from annotation.labeling.readings import load_readings
from annotation.passages.models import Passage, Split
from tropebench.accounts.models import User
from vocabulary.entries import Entry
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


@dataclass(frozen=True)
class TropeAgreement:
    entry: Entry
    label: str
    attempt: int  # which meaning of the rule this is
    estimate: Estimate
    alpha: float | None
    tally: Tally
    table: tuple[int, ...] | None  # for two readers: both, only the first, only the second, neither
    verdict: Verdict
    is_provisional: bool


@dataclass(frozen=True)
class PairAgreement:
    readers: tuple[str, str]
    passages: int
    estimate: Estimate
    tally: Tally


class Agreement:
    """Each figure is worked out when it is first asked for.

    For a person, `passages` must come from `blindness.open_passages`.
    """

    def __init__(self, benchmark: Benchmark, passages: QuerySet[Passage]) -> None:
        self.vocabulary = vocabulary_of(benchmark)
        self.thresholds = self.thresholds_of(benchmark)
        readings = load_readings(passages.exclude(split=Split.PRACTICE), self.vocabulary)
        paired = [
            {r.reader_pk: r.labels for r in read} for _, read in sorted(readings.items()) if len(read) > 1
        ]
        self.passages = len(paired)
        self._grid = Grid(paired, [entry.id for entry in self.vocabulary.active])
        self._design, self._kinds = self._grid.kinds()
        self._counts = overall.count_kinds(self._kinds, self._design, axis=0)
        self._columns = {entry.id: index for index, entry in enumerate(self.vocabulary.active)}

    @staticmethod
    def thresholds_of(benchmark: Benchmark) -> Thresholds:
        return Thresholds(**{field.name: getattr(benchmark, field.name) for field in fields(Thresholds)})

    @property
    def measure(self) -> str:
        return self._design.name

    @property
    def measure_name(self) -> str:
        return "Cohen's kappa" if self.measure == "kappa" else "Krippendorff's alpha"

    @cached_property
    def readers(self) -> dict[int, str]:
        people = User.objects.filter(pk__in=self._grid.readers).order_by("pk")
        return dict(people.values_list("pk", "username"))

    @cached_property
    def tally(self) -> Tally:
        return self._design.tally(self._counts.sum(axis=0))

    @cached_property
    def pooled(self) -> Estimate:
        return overall.pooled(self._kinds, self._design)

    @cached_property
    def mean(self) -> Estimate:
        return overall.mean(self._kinds, self._design)

    @cached_property
    def tropes(self) -> list[TropeAgreement]:
        return [self.trope(entry.id) for entry in self.vocabulary.active]

    @cached_property
    def pairs(self) -> list[PairAgreement]:
        def agreement(one: int, other: int) -> PairAgreement:
            kinds = self._grid.pair_kinds((one, other))
            tally = TWO_READERS.tally(overall.count_kinds(kinds, TWO_READERS, axis=0).sum(axis=0))
            names = (self.readers[one], self.readers[other])
            return PairAgreement(names, len(kinds), overall.pooled(kinds, TWO_READERS), tally)

        return [agreement(*pair) for pair in self._grid.pairs]

    def trope(self, key: str) -> TropeAgreement:
        counts = self._counts[self._columns[key]]
        whole = tuple(int(number) for number in counts)
        estimate, tally = trope_estimate(self._design, whole), self._design.tally(counts)
        verdict = verdict_for(tally, estimate.value, self.thresholds)
        judged = verdict in (Verdict.KEEP, Verdict.SHARPEN)
        return TropeAgreement(
            entry=self.vocabulary.entries[key],
            label=self.vocabulary.label(key),
            attempt=self.vocabulary.meaning(key),
            estimate=estimate,
            alpha=None if estimate.value is None else float(self._design.alpha(counts)),
            tally=tally,
            table=whole if self.measure == "kappa" else None,
            verdict=verdict,
            is_provisional=judged and estimate.spans(self.thresholds.keep_kappa),
        )

    def as_json(self) -> dict[str, Any]:
        """Keys named kappa hold Cohen's kappa or null. They never hold alpha in its place."""

        def kappa(estimate: Estimate) -> float | None:
            return estimate.value if self.measure == "kappa" else None

        alpha = float(self._design.alpha(self._counts.sum(axis=0)))
        return {
            "passages": self.passages,
            "annotators": len(self.readers),
            "measure": self.measure,
            "pooled_kappa": kappa(self.pooled),
            "mean_kappa": kappa(self.mean),
            "alpha": None if np.isnan(alpha) else alpha,
            "pooled": asdict(self.pooled),
            "mean": asdict(self.mean),
            "pairs": [
                {"annotators": pair.readers, "passages": pair.passages, "kappa": pair.estimate.value}
                for pair in self.pairs
            ],
            "tropes": [
                {
                    "id": trope.entry.id,
                    "name": trope.entry.name,
                    "kappa": kappa(trope.estimate),
                    "alpha": trope.alpha,
                    "low": trope.estimate.low,
                    "high": trope.estimate.high,
                    "undefined": trope.estimate.undefined or None,
                    "passages": trope.tally.total,
                    "marked": trope.tally.marked,
                    "table": trope.table,
                    "verdict": trope.verdict,
                    "provisional": trope.is_provisional,
                    "attempt": trope.attempt,
                }
                for trope in self.tropes
            ],
        }
