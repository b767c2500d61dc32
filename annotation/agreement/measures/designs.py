"""The two ways of measuring yes/no agreement, behind one interface.

Every passage-trope cell falls into one of a few kinds, and both measures need only the count of each.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from annotation.agreement.measures.cohen import cohen_kappa
from annotation.agreement.measures.estimate import Estimate, Floats
from annotation.agreement.measures.krippendorff import nominal_alpha

SEED = 1960
DIRICHLET_DRAWS = 2000


@dataclass(frozen=True)
class Design:
    """A measure of agreement, with the kinds of cell that it counts.

    `kinds` holds (readers who said yes, readers who said no) for each column of counts.
    """

    name: str
    kinds: tuple[tuple[int, int], ...]

    def measure(self, counts: Floats) -> Floats:
        if self.name == "kappa":
            return cohen_kappa(counts.reshape(*counts.shape[:-1], 2, 2))
        return self.alpha(counts)

    def alpha(self, counts: Floats) -> Floats:
        return nominal_alpha(np.reshape(self.kinds, (-1, 2)), counts)

    def tally(self, counts: Floats | Sequence[float]) -> "Tally":
        unanimous = sum(n for n, (_, no) in zip(counts, self.kinds, strict=True) if not no)
        unmarked = sum(n for n, (yes, _) in zip(counts, self.kinds, strict=True) if not yes)
        return Tally(int(unanimous), int(sum(counts) - unanimous - unmarked), int(unmarked))


@dataclass(frozen=True)
class Tally:
    """The numbers of cells in which every reader, only some, or none marked the trope."""

    all: int
    some: int
    none: int

    @property
    def marked(self) -> int:
        return self.all + self.some

    @property
    def total(self) -> int:
        return self.marked + self.none

    @property
    def why_undefined(self) -> str:
        if not self.total:
            return "No passage has two readings yet."
        return "Every reader marked it every time." if self.all else "Nobody has marked it."


# Both, only the first reader, only the second, neither: a 2x2 table, row by row.
TWO_READERS = Design("kappa", ((2, 0), (1, 1), (1, 1), (0, 2)))


def two_reader_kinds(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> NDArray[np.int16]:
    return (~first).astype(np.int16) * 2 + ~second


def many_readers(sizes: list[int]) -> Design:
    """Return the design for alpha over cells that were read by any of these numbers of readers."""
    return Design("alpha", tuple((yes, size - yes) for size in sizes for yes in range(size + 1)))


def trope_estimates(design: Design, counts: Floats) -> list[Estimate]:
    """Return an estimate for each row of counts, with an interval from Dirichlet(counts + 1/2) draws.

    The bootstrap and the asymptotic formula were rejected: for a rare trope they cover about half the time.
    """
    values = design.measure(counts)
    defined = np.flatnonzero(~np.isnan(values))
    estimates = [Estimate(undefined=design.tally(row).why_undefined) for row in counts.tolist()]
    tail = DIRICHLET_DRAWS // 40
    for rows in np.array_split(defined, max(1, len(defined) // 16)):  # small enough to stay in the cache
        shapes = (counts[rows] + _prior(design)).T.tolist()
        draws = np.array([[_gamma(kind, shape) for shape in row] for kind, row in enumerate(shapes)])
        if draws.size:
            draws *= counts[rows].sum(axis=1)[:, None] / draws.sum(axis=0)
            ordered = np.sort(design.measure(np.moveaxis(draws, 0, -1)), axis=1)
            for row, low, high in zip(rows, ordered[:, tail], ordered[:, -tail - 1], strict=True):
                value = float(values[row])
                estimates[row] = Estimate(value, min(float(low), value), max(float(high), value))
    return estimates


@lru_cache(maxsize=2000)
def _gamma(kind: int, shape: float) -> Floats:
    """Return seeded gamma draws, which become Dirichlet draws when divided by their sum.

    They are cached because counts recur between tropes and between polls.
    """
    return np.random.default_rng([SEED, kind, round(shape * 1000)]).standard_gamma(shape, DIRICHLET_DRAWS)


def _prior(design: Design) -> Floats:
    """Return the prior count of each kind of cell.

    It is that of a 2x2 table, however many readers there are: 1/2 for all yes, 1/2 for all no, and 1 shared
    among the kinds of disagreement.
    """
    groups = [(yes > 0, no > 0) for yes, no in design.kinds]
    return np.array([(1.0 if all(group) else 0.5) / groups.count(group) for group in groups])
