"""A benchmark's agreement, from first-pass readings as submitted."""

from collections import Counter
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from itertools import compress
from statistics import fmean
from typing import Any

import numpy as np

from annotation.agreement.cells import DISPUTED, OVERLOOKED, Evidence, Pairing
from annotation.agreement.measures import overall
from annotation.agreement.measures.designs import TWO_READERS, Tally, trope_estimates
from annotation.agreement.measures.diagnosis import Diagnosis, agrees_well, diagnose, passages_needed
from annotation.agreement.measures.estimate import Estimate
from annotation.agreement.measures.grid import Grid
from annotation.agreement.measures.plays import Said, play_agreement
from annotation.agreement.measures.verdicts import Thresholds, Verdict, verdict_for
from annotation.agreement.models import Override
from annotation.gold.labels import Play
from tropebench.accounts.models import User
from tropebench.wording import count
from vocabulary.entries import Entry
from vocabulary.models import Benchmark
from vocabulary.snapshot import Vocabulary, vocabulary_of

FEWEST_POOLED = 20  # marks that the rare tropes need between them, to be judged as a group
DRILL_RULE = 2  # stored with a release; under the first, a drill left out the cells that were disputed


@dataclass(frozen=True)
class Wanted:
    """What a verdict still needs."""

    marks: int
    passages: int | None  # about how many would bring those, if there is anything to go by

    @classmethod
    def after(cls, tally: Tally, fewest_marked: int) -> "Wanted":
        passages = passages_needed(tally.marked, tally.total, fewest_marked) if tally.marked else None
        return cls(max(0, fewest_marked - tally.marked), passages)


@dataclass(frozen=True)
class DrillAgreement:
    """The readers' agreement in one trope's drill.

    It is never pooled with first passes: a drill asks outright, about passages that were chosen as likely.
    """

    estimate: Estimate
    tally: Tally
    from_earlier: int = 0  # passages that count with an earlier blind answer, since a reader had seen them
    left_out: int = 0  # passages that a reader had seen under another meaning of the rule, and their like


@dataclass(frozen=True)
class RareTropes:
    """The tropes with too few marks for a verdict each, with all their cells taken as one table."""

    tropes: frozenset[str]
    estimate: Estimate
    tally: Tally
    keep_kappa: float

    @property
    def objection(self) -> str:
        """Say why they are not agreed as a group, or nothing if they are."""
        if self.tally.marked < FEWEST_POOLED or self.estimate.value is None:
            return f"{count(self.tally.marked, 'mark')} between them, where {FEWEST_POOLED} are needed"
        if self.estimate.value < self.keep_kappa:
            return f"agreement of {self.estimate.value:z.2f} between them, where {self.keep_kappa} is needed"
        return ""

    @property
    def is_provisional(self) -> bool:
        return not agrees_well(self.estimate, self.keep_kappa, self.tally.marked)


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
    drill: DrillAgreement | None
    by_drill: bool
    override: str  # the curator's reason, if the verdict is theirs
    overlooked: int
    disputed: int
    wanted: Wanted | None

    @property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.verdict, self.overlooked, self.disputed)

    @property
    def prevalence(self) -> float | None:
        return self.tally.marked / self.tally.total if self.tally.total else None

    @property
    def positive_agreement(self) -> float | None:
        """Return the chance that the other reader marked the trope, given that one did."""
        return 2 * self.tally.all / (2 * self.tally.all + self.tally.some) if self.tally.marked else None

    @property
    def remarks(self) -> str:
        remarks = {
            "by drill": self.by_drill,
            "overridden": self.override,
            "provisional": self.is_provisional,
            f"attempt {self.attempt}": self.attempt > 1,
        }
        return ", ".join(remark for remark, holds in remarks.items() if holds)


@dataclass(frozen=True)
class PairAgreement:
    pks: tuple[int, int]
    readers: tuple[str, str]
    passages: int
    estimate: Estimate
    tally: Tally


class Agreement:
    """A benchmark's agreement, as far as the viewer may see it.

    Each figure is worked out when it is first asked for.
    """

    def __init__(
        self,
        benchmark: Benchmark,
        viewer: User | None,
        vocabulary: Vocabulary | None = None,
        without_authors: bool = False,
    ) -> None:
        self.benchmark, self.vocabulary = benchmark, vocabulary or vocabulary_of(benchmark)
        self.thresholds = Thresholds(
            **{field.name: getattr(benchmark, field.name) for field in fields(Thresholds)}
        )
        self.evidence = Evidence(benchmark, viewer, self.vocabulary, without_authors)
        self.passages = len(self.evidence.pairings)
        keys = [entry.id for entry in self.vocabulary.active]
        self._grid = Grid([pairing.labels for pairing in self.evidence.pairings], keys)
        self.design, self.kinds = self._grid.kinds()
        self._counts = overall.count_kinds(self.kinds, self.design, axis=0)

    @property
    def measure(self) -> str:
        return self.design.name

    @property
    def measure_name(self) -> str:
        return "Cohen's kappa" if self.measure == "kappa" else "Krippendorff's alpha"

    @cached_property
    def readers(self) -> dict[int, str]:
        people = User.objects.filter(pk__in=self._grid.readers).order_by("pk")
        return dict(people.values_list("pk", "username"))

    @cached_property
    def tally(self) -> Tally:
        return self.design.tally(self._counts.sum(axis=0))

    @cached_property
    def pooled(self) -> Estimate:
        return overall.pooled(self.kinds, self.design)

    @cached_property
    def mean(self) -> Estimate:
        return overall.mean(self.kinds, self.design)

    @cached_property
    def without_intervals(self) -> tuple[float | None, float | None]:
        """Return the pooled figure and the mean, for a page that fetches their bootstrap afterwards."""
        pooled = float(self.design.measure(self._counts.sum(axis=0)))
        return None if np.isnan(pooled) else pooled, fmean(self.defined) if self.defined else None

    @cached_property
    def defined(self) -> list[float]:
        """Return the kappa or alpha of each trope for which it is defined."""
        return [trope.estimate.value for trope in self.tropes if trope.estimate.value is not None]

    def agreed_plays(self, pairing: Pairing) -> list[Said]:
        """Return each reader's play, for every trope that they all marked in the passage."""
        readers = [labels for _, labels in sorted(pairing.labels.items())]
        return [
            tuple(labels.present[key] for labels in readers)
            for key in readers[0].present
            if self.vocabulary.entries[key].is_active and all(key in labels.present for labels in readers)
        ]

    @cached_property
    def plays(self) -> Estimate:
        passages = filter(None, map(self.agreed_plays, self.evidence.pairings))
        return play_agreement(list(passages), list(Play), self.measure == "kappa")

    @cached_property
    def pairs(self) -> list[PairAgreement]:
        def agreement(one: int, other: int) -> PairAgreement:
            kinds = self._grid.pair_kinds((one, other))
            tally = TWO_READERS.tally(overall.count_kinds(kinds, TWO_READERS, axis=0).sum(axis=0))
            names = (self.readers[one], self.readers[other])
            return PairAgreement((one, other), names, len(kinds), overall.pooled(kinds, TWO_READERS), tally)

        return [agreement(*pair) for pair in self._grid.pairs]

    @cached_property
    def tropes(self) -> list[TropeAgreement]:
        estimates, alphas = (
            trope_estimates(self.design, self._counts),
            self.design.alpha(self._counts).tolist(),
        )
        rows = zip(self.vocabulary.active, self._counts.astype(int).tolist(), estimates, alphas, strict=True)
        return [self._trope(*row) for row in rows]

    @cached_property
    def rare(self) -> RareTropes:
        is_rare = [trope.verdict is Verdict.TOO_FEW for trope in self.tropes]
        keys = frozenset(trope.entry.id for trope in compress(self.tropes, is_rare))
        counts = self._counts[is_rare].sum(axis=0, keepdims=True)
        [estimate] = trope_estimates(self.design, counts)
        return RareTropes(keys, estimate, self.design.tally(counts[0]), self.thresholds.keep_kappa)

    def trope(self, key: str) -> TropeAgreement:
        return next(trope for trope in self.tropes if trope.entry.id == key)

    @cached_property
    def _classes(self) -> Counter[tuple[str, str]]:
        return Counter((found.key, found.kind) for found in self.evidence.classed())

    @cached_property
    def _overrides(self) -> dict[tuple[str, int], tuple[str, str]]:
        rows = Override.objects.filter(trope__benchmark=self.benchmark).order_by("pk")
        return {row[:2]: row[2:] for row in rows.values_list("trope__key", "meaning", "verdict", "reason")}

    def _trope(self, entry: Entry, counts: list[int], estimate: Estimate, alpha: float) -> TropeAgreement:
        key, keep_at = entry.id, self.thresholds.keep_kappa
        tally, drill, attempt = self.design.tally(counts), self._drill(key), self.vocabulary.meaning(key)
        verdict = verdict_for(tally, estimate.value, self.thresholds)
        basis, wanted = estimate, Wanted.after(drill.tally if drill else tally, self.thresholds.fewest_marked)
        if drill and verdict in (Verdict.SHARPEN, Verdict.TOO_FEW) and not wanted.marks:
            holds = drill.estimate.value is not None and drill.estimate.value >= keep_at
            if holds or (verdict is Verdict.TOO_FEW and drill.estimate.value is not None):
                verdict, basis = Verdict.KEEP if holds else Verdict.SHARPEN, drill.estimate
        overridden, reason = self._overrides.get((key, attempt), ("", ""))
        return TropeAgreement(
            entry=entry,
            label=self.vocabulary.label(key),
            attempt=attempt,
            estimate=estimate,
            alpha=None if estimate.value is None else alpha,
            tally=tally,
            table=tuple(counts) if self.measure == "kappa" else None,
            verdict=Verdict(overridden or verdict),
            is_provisional=not overridden
            and verdict in (Verdict.KEEP, Verdict.SHARPEN)
            and basis.spans(keep_at),
            drill=drill,
            by_drill=not overridden and basis is not estimate,
            override=reason if overridden else "",
            overlooked=self._classes[key, OVERLOOKED],
            disputed=self._classes[key, DISPUTED],
            wanted=wanted if wanted.marks and verdict in (Verdict.SHARPEN, Verdict.TOO_FEW) else None,
        )

    def _drill(self, key: str) -> DrillAgreement | None:
        counted = self.evidence.drills.get(key)
        if not counted or not (counted.answers or counted.left_out):
            return None
        design, kinds = Grid(list(counted.answers.values()), [key]).kinds()
        counts = overall.count_kinds(kinds, design, axis=0)
        [estimate] = trope_estimates(design, counts)
        return DrillAgreement(estimate, design.tally(counts[0]), counted.from_earlier, counted.left_out)

    def as_json(self) -> dict[str, Any]:
        """Return the figures as plain data, for JSON.

        Keys named kappa hold Cohen's kappa or null. They never hold alpha in its place.
        """

        def kappa(estimate: Estimate) -> float | None:
            return estimate.value if self.measure == "kappa" else None

        alpha = float(self.design.alpha(self._counts.sum(axis=0)))
        return {
            "passages": self.passages,
            "annotators": len(self.readers),
            "measure": self.measure,
            "pooled_kappa": kappa(self.pooled),
            "mean_kappa": kappa(self.mean),
            "alpha": None if np.isnan(alpha) else alpha,
            "pooled": asdict(self.pooled),
            "mean": asdict(self.mean),
            "keep_kappa": self.thresholds.keep_kappa,
            "drill_rule": DRILL_RULE,
            "rare": {
                "tropes": len(self.rare.tropes),
                "marked": self.rare.tally.marked,
                "agreed": not self.rare.objection,
                **asdict(self.rare.estimate),
            },
            "plays": asdict(self.plays),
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
                    "value": trope.estimate.value,
                    "low": trope.estimate.low,
                    "high": trope.estimate.high,
                    "undefined": trope.estimate.undefined or None,
                    "passages": trope.tally.total,
                    "marked": trope.tally.marked,
                    "table": trope.table,
                    "verdict": trope.verdict,
                    "provisional": trope.is_provisional,
                    "attempt": trope.attempt,
                    "by_drill": trope.by_drill,
                    "drill": asdict(trope.drill) if trope.drill else None,
                    "override": trope.override or None,
                    "overlooked": trope.overlooked,
                    "disputed": trope.disputed,
                }
                for trope in self.tropes
            ],
        }
