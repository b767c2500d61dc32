"""A metric against people's ratings, at three levels. Deutsch, Dror and Roth (2021) give the intervals."""

import warnings
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from annotation.agreement.measures.designs import SEED
from annotation.agreement.measures.estimate import Estimate, Floats, ratio
from annotation.agreement.measures.overall import BOOTSTRAP_DRAWS
from evaluation.judged.measures.rates import Z, share

Coefficient = Callable[[Floats, Floats], Floats]  # along the last axis; NaN where a side does not vary

FEWEST = 3  # any two points correlate perfectly
FEW = 30  # below this many, resampling alone gives too narrow an interval, or one of no width
SHORT = 60  # up to here, comparing all pairs at once is faster than sorting each draw


def pearson(x: Floats, y: Floats) -> Floats:
    varies = (np.ptp(x, axis=-1) > 0) & (np.ptp(y, axis=-1) > 0)
    x, y = x - x.mean(axis=-1, keepdims=True), y - y.mean(axis=-1, keepdims=True)
    return np.clip(
        ratio((x * y).sum(axis=-1), np.sqrt((x * x).sum(axis=-1) * (y * y).sum(axis=-1)) * varies), -1, 1
    )


def spearman(x: Floats, y: Floats) -> Floats:
    from scipy.stats import rankdata  # most of a second to import

    return pearson(rankdata(x, axis=-1), rankdata(y, axis=-1))


def kendall(x: Floats, y: Floats) -> Floats:
    """Return Kendall's tau-b, which allows for ties."""
    from scipy.stats import kendalltau

    if x.shape[-1] > SHORT:
        rows = zip(np.atleast_2d(x), np.atleast_2d(y), strict=True)
        return np.reshape([kendalltau(*pair).statistic for pair in rows], x.shape[:-1])
    first, second = np.triu_indices(x.shape[-1], 1)
    a, b = np.sign(x[..., first] - x[..., second]), np.sign(y[..., first] - y[..., second])
    return ratio((a * b).sum(axis=-1), np.sqrt((a * a).sum(axis=-1) * (b * b).sum(axis=-1)))


COEFFICIENTS: dict[str, Coefficient] = {"spearman": spearman, "pearson": pearson, "kendall": kendall}


@dataclass(frozen=True)
class Correlation:
    level: str
    coefficient: str
    count: int  # of texts, samples or systems
    estimate: Estimate

    def as_json(self) -> dict[str, object]:
        return {
            "level": self.level,
            "coefficient": self.coefficient,
            "count": self.count,
            **vars(self.estimate),
        }


class Correlator:
    """The correlations of a metric with people's ratings, at each level that the data allows.

    A sample is what several systems each wrote a text for. Its texts are resampled together.
    """

    def __init__(
        self,
        metric: ArrayLike,
        ratings: ArrayLike,
        samples: Sequence[Hashable] | None = None,
        systems: Sequence[Hashable] | None = None,
        draws: int = BOOTSTRAP_DRAWS,
    ) -> None:
        self._x, self._y, self._draws = np.asarray(metric, float), np.asarray(ratings, float), draws
        self._samples, self._systems = _members(samples or range(len(self._x))), _members(systems or ())
        self._levels = {"dataset": self._dataset}
        if samples:
            self._levels["sample"] = self._sample
        if systems:
            self._levels["system"] = self._system

    def all(self) -> list[Correlation]:
        return [self.at(level, coefficient) for level in self._levels for coefficient in COEFFICIENTS]

    def at(self, level: str, coefficient: str) -> Correlation:
        if len(self._x) < FEWEST or (level == "system" and len(self._systems) < FEWEST):
            count = len(self._systems if level == "system" else self._x)
            return Correlation(level, coefficient, count, Estimate(undefined=f"It takes at least {FEWEST}."))
        with warnings.catch_warnings(action="ignore"):  # a draw may be constant, or lack a system
            count, value, draws = self._levels[level](COEFFICIENTS[coefficient], np.random.default_rng(SEED))
        if np.isnan(value):
            return Correlation(
                level, coefficient, count, Estimate(undefined="The metric or the ratings do not vary.")
            )
        found = Estimate.from_draws(value, draws)
        if min(count, len(self._samples)) < FEW:
            low, high = _of_a_mean(value, count) if level == "sample" else _fisher(coefficient, value, count)
            bounds = [low, high, *(bound for bound in (found.low, found.high) if bound is not None)]
            found = Estimate(value, min(bounds), max(bounds))
        return Correlation(level, coefficient, count, found)

    def _dataset(self, coefficient: Coefficient, rng: np.random.Generator) -> tuple[int, float, Floats]:
        sample_of = np.empty(len(self._x), int)
        for number, members in enumerate(self._samples):
            sample_of[members] = number

        def draw() -> float:
            times = np.bincount(
                rng.integers(len(self._samples), size=len(self._samples)), minlength=len(self._samples)
            )
            rows = np.repeat(np.arange(len(self._x)), times[sample_of])
            return float(coefficient(self._x[rows], self._y[rows]))

        draws = [draw() for _ in range(self._draws)]
        return len(self._x), float(coefficient(self._x, self._y)), np.array(draws)

    def _sample(self, coefficient: Coefficient, rng: np.random.Generator) -> tuple[int, float, Floats]:
        """Correlate within each sample, and take the mean over the samples for which that is defined."""
        found = np.array([coefficient(self._x[members], self._y[members]) for members in self._samples])
        if not len(found := found[~np.isnan(found)]):
            return 0, np.nan, found
        return len(found), float(found.mean()), rng.choice(found, (self._draws, len(found))).mean(axis=1)

    def _system(self, coefficient: Coefficient, rng: np.random.Generator) -> tuple[int, float, Floats]:
        """Correlate the systems' means. Both systems and samples are resampled."""
        times = np.ones((self._draws, len(self._x)), np.float32)
        drawn = rng.multinomial(
            len(self._samples), np.full(len(self._samples), 1 / len(self._samples)), self._draws
        )
        for number, members in enumerate(self._samples):
            times[:, members] = drawn[:, [number]]
        x, y = (
            np.stack([ratio(times[:, m] @ values[m], times[:, m].sum(axis=1)) for m in self._systems], 1)
            for values in (self._x, self._y)
        )
        picks = rng.integers(len(self._systems), size=x.shape)
        draws = coefficient(np.take_along_axis(x, picks, 1), np.take_along_axis(y, picks, 1))
        # Plain means, as other tools take them: their rounding can part two systems that tie.
        means = (np.array([values[m].mean() for m in self._systems]) for values in (self._x, self._y))
        return len(self._systems), float(coefficient(*means)), draws


def _fisher(coefficient: str, value: float, count: int) -> tuple[float, float]:
    """Return the interval by Fisher's z, with the variances of Bonett and Wright (2000).

    A perfect correlation is taken as one swap of neighbours short of that, since its z has no bounds.
    """
    spread, lost = {"pearson": (1, 3), "spearman": (1 + value**2 / 2, 3), "kendall": (0.437, 4)}[coefficient]
    if count <= lost:
        return -1.0, 1.0
    most = 1 - 12 / (count**3 - count)
    centre, half = np.arctanh(np.clip(value, -most, most)), Z * np.sqrt(spread / (count - lost))
    return float(np.tanh(centre - half)), float(np.tanh(centre + half))


def _of_a_mean(value: float, count: int) -> tuple[float, float]:
    """Return Wilson's interval for a mean of correlations, which holds whatever their spread."""
    found = share(count * (value + 1) / 2, count)
    return 2 * (found.low or 0) - 1, 2 * (found.high or 0) - 1


def _members(groups: Sequence[Hashable]) -> list[list[int]]:
    members: dict[Hashable, list[int]] = {}
    for row, group in enumerate(groups):
        members.setdefault(group, []).append(row)
    return list(members.values())
