"""Every complete run's figures on one split of a release."""

from collections import Counter
from collections.abc import Container
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import permutations
from statistics import fmean
from typing import Any

from annotation.agreement.measures.estimate import Estimate
from annotation.gold.labels import Labels
from annotation.passages.models import Split
from evaluation.calls.progress import Usage, usage_of
from evaluation.calls.queueing import fingerprint
from evaluation.grading.bootstrap import Bootstrap, counts_by_passage
from evaluation.grading.grader import GRADER_VERSION, Graded
from evaluation.grading.pooling import outside_the_pool, recheckable
from evaluation.grading.scores import Score, f1, score
from evaluation.grading.twins import is_right_on_both, share_of_pairs
from evaluation.releases.models import USABLE, Release, ReleasedPassage, group_of
from evaluation.runs.models import Run, Summary
from evaluation.runs.results import Result, result_of

READERS = "readers"


@dataclass(frozen=True)
class Totals:
    score: Score
    counts: list[list[int]]  # true positives, false positives and false negatives, by passage
    by_sample: list[float]  # F1
    distractors: int  # that it could have hit
    against_readers: float | None  # F1 against single readings, which is what compares with the human line
    usage: Usage | None
    ignored: list[int] = field(default_factory=list)  # guesses, by passage
    recheckable: int = 0  # guesses of tropes that the readers may have overlooked, or did,
    rechecked: int = 0  # and those of them that were put to readers or to the curator
    pool_gain: float | None = None  # in F1, from rechecks of what it alone named; None if it was in no pool
    twins: list[float] = field(
        default_factory=list
    )  # for each pair, the share of samples right on both sides
    extremes: list[float] = field(
        default_factory=list
    )  # F1 under the worst and best readings of unsure replies

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Totals":
        parts: dict[str, Any] = {
            "score": Score(**data["score"]),
            "usage": data["usage"] and Usage(**data["usage"]),
        }
        return cls(**data | parts)

    @property
    def distractor_rate(self) -> float | None:
        return self.score.distractor_hits / self.distractors if self.distractors else None

    @property
    def near_miss_rate(self) -> float | None:
        """Return the share of a run's wrong guesses that were near misses."""
        return self.score.near_misses / self.score.fp if self.score.fp else None

    @property
    def rechecked_share(self) -> float | None:
        return self.rechecked / self.recheckable if self.recheckable else None

    @property
    def twin_share(self) -> Estimate | None:
        return share_of_pairs(self.twins)

    @property
    def spread(self) -> tuple[float, float] | None:
        return (min(self.by_sample), max(self.by_sample)) if len(self.by_sample) > 1 else None


@dataclass(frozen=True)
class PartScore:
    f1: Estimate
    precision: float | None
    recall: float | None
    ignored: int = 0


class Scoresheet:
    """The totals of a release's runs on one split.

    Each name stands once in a protocol, with its newest complete run.
    """

    def __init__(self, release: Release, split: str = Split.SCORED, with_baselines: bool = True) -> None:
        self.release, self.split = release, split
        self._passages = release.remaining_passages().filter(split=split).order_by("pk")
        self.groups = {
            pk: group_of(key, work) for pk, key, work in self._passages.values_list("pk", "key", "work")
        }
        left_out = sorted(release.passages.filter(split=split).exclude(USABLE).values_list("pk", flat=True))
        self._version = {"split": split, "grader_version": GRADER_VERSION, "passages": len(self.groups)}
        self._version["left_out"] = fingerprint(left_out) if left_out else ""
        self._stored = dict(release.summaries.filter(**self._version).values_list("subject", "totals"))
        self.complete: dict[Run, Totals] = {}
        self.unranked: list[Result] = []
        ranked, seen = set(), set()
        runs = release.runs.filter(is_trial=False).select_related("batch")
        runs = runs if with_baselines else runs.exclude(kind=Run.Kind.BASELINE)
        for run in runs if self.groups else ():
            if (entry := (run.name, run.protocol)) in ranked:
                continue
            if isinstance(found := self.totals_of(run), Totals):
                self.complete[run] = found
                ranked.add(entry)
            elif entry not in seen:
                self.unranked.append(found)
            seen.add(entry)

    @property
    def models(self) -> dict[Run, Totals]:
        return {run: totals for run, totals in self.complete.items() if run.kind != Run.Kind.BASELINE}

    @cached_property
    def bootstrap(self) -> Bootstrap:
        return Bootstrap(dict(self.groups.items()))

    def on(self, passages: Container[int]) -> dict[Run, PartScore]:
        """Return every complete run's score on some of the released passages."""
        if not (groups := {pk: group for pk, group in self.groups.items() if pk in passages}):
            return {}
        bootstrap, found = Bootstrap(dict(groups.items())), {}
        for run, totals in self.complete.items():
            counts = [row for pk, row in zip(self.groups, totals.counts, strict=True) if pk in groups]
            tp, fp, fn = map(sum, zip(*counts, strict=True))
            estimate = Estimate.from_draws(f1(tp, fp, fn), bootstrap.draws_of(counts))
            precision, recall = (tp / (tp + n) if tp + n else None for n in (fp, fn))
            ignored = sum(n for pk, n in zip(self.groups, totals.ignored, strict=True) if pk in groups)
            found[run] = PartScore(estimate, precision, recall, ignored)
        return found

    def totals_of(self, run: Run) -> Totals | Result:
        """Return a run's totals, or its `Result` if it is not complete."""
        if str(run.pk) not in self._stored:
            if not (result := result_of(run, self.split)).is_complete:
                return result
            self._store(str(run.pk), self._sum_up(result))
        return Totals.from_dict(self._stored[str(run.pk)])

    @cached_property
    def readers(self) -> Totals | None:
        """Return the human line's totals: each reader's first pass, graded against each other reader's."""
        if READERS not in self._stored:
            grader = self.release.grader
            answers = [
                (pk, grader.mark(set(one.present), other.without(grader.scored - one.asked)))
                for pk, readings in self._readings.items()
                for one, other in permutations(readings, 2)
            ]
            self._store(READERS, Totals(score(answers), self._counts(answers), [], 0, None, None))
        totals = Totals.from_dict(self._stored[READERS])
        return totals if totals.score.tp + totals.score.fn else None

    @cached_property
    def _released(self) -> dict[int, ReleasedPassage]:
        return self._passages.in_bulk()

    @cached_property
    def _pairs(self) -> list[tuple[int, int, frozenset[str]]]:
        """Return each twin with its original, and the tropes that are graded on both and gold on only one."""
        by_key, release, found = {p.key: pk for pk, p in self._released.items()}, self.release, []
        for pk, twin in self._released.items():
            if twin.contrast and (original := by_key.get(twin.twin_of)):
                sides = (release.grader.counted(release.gold[side]) for side in (pk, original))
                if tropes := frozenset(twin.contrast).intersection(*sides):
                    found.append((pk, original, tropes))
        return found

    @cached_property
    def _pool(self) -> set[str]:
        return {name for p in self._released.values() for names in p.rechecked.values() for name in names}

    @cached_property
    def _readings(self) -> dict[int, list[Labels]]:
        found = {pk: self.release.readings_of(passage) for pk, passage in self._released.items()}
        return {pk: readings for pk, readings in found.items() if len(readings) > 1}

    @cached_property
    def _distractors(self) -> int:
        return sum(len(self.release.grader.distractors_of(self.release.gold[pk])) for pk in self.groups)

    def _counts(self, answers: list[tuple[int, Graded]]) -> list[list[int]]:
        return counts_by_passage(answers, list(self.groups))

    def _sum_up(self, result: Result) -> Totals:
        run, answers = result.run, result.answers
        singly = [
            self.release.grader.against(graded, labels)
            for pk, graded in answers
            for labels in self._readings.get(pk, ())
        ]
        ignored = Counter(pk for pk, graded in answers for _ in graded.ignored)
        doubtful = [
            key in self._released[pk].rechecked or key in self._released[pk].adjudicated
            for pk, graded in answers
            for key in recheckable(graded, self.release.gold[pk], self.release.lexicon)
        ]
        # A guess that a recheck upheld is a hit now. Leaving it out would count the recheck against itself.
        doubtful += [
            True for pk, graded in answers for key in graded.hits if key in self._released[pk].rechecked
        ]
        return Totals(
            score=score(answers),
            counts=self._counts(answers),
            by_sample=[
                _f1([one.graded for one in result.marked if one.sample == sample])
                for sample in range(run.samples)
            ],
            distractors=self._distractors * run.samples,
            against_readers=_f1(singly) if singly else None,
            usage=usage_of(run.batch) if run.batch else None,
            ignored=[ignored[pk] for pk in self.groups],
            recheckable=len(doubtful),
            rechecked=sum(doubtful),
            pool_gain=self._pool_gain(result) if run.name in self._pool else None,
            twins=self._right_on_twins(result),
            extremes=[
                f1(*map(sum, zip(*counts, strict=True)))
                for counts in zip(*(graded.extremes for _, graded in answers), strict=True)
            ],
        )

    def _pool_gain(self, result: Result) -> float:
        release, name = self.release, result.run.name
        outside = [
            release.grader.against(
                graded, outside_the_pool(name, release.gold[pk], self._released[pk].rechecked)
            )
            for pk, graded in result.answers
        ]
        return _f1([graded for _, graded in result.answers]) - _f1(outside)

    def _right_on_twins(self, result: Result) -> list[float]:
        graded, samples = {(one.passage, one.sample): one.graded for one in result.marked}, result.run.samples
        return [
            fmean(is_right_on_both(tropes, (graded[twin, n], graded[original, n])) for n in range(samples))
            for twin, original, tropes in self._pairs
        ]

    def _store(self, subject: str, totals: Totals) -> None:
        usage = totals.usage and asdict(totals.usage)
        self._stored[subject] = data = vars(totals) | {"score": asdict(totals.score), "usage": usage}
        summary = Summary(release=self.release, subject=subject, totals=data, **self._version)
        Summary.objects.bulk_create([summary], ignore_conflicts=True)


def _f1(answers: list[Graded]) -> float:
    return f1(*map(sum, zip((0, 0, 0), *(graded.counts for graded in answers), strict=True)))
