"""Agreement over all tropes. The cells of a passage are not independent, so passages are resampled."""

import warnings

import numpy as np
from numpy.typing import NDArray

from annotation.agreement.measures.designs import SEED, Design
from annotation.agreement.measures.estimate import Estimate, Floats

Kinds = NDArray[np.int16]  # passages by tropes; -1 where fewer than two readers were asked

BOOTSTRAP_DRAWS = 1000


def count_kinds(kinds: Kinds, design: Design, axis: int) -> Floats:
    """Counts of each kind for every trope (axis 0) or every passage (axis 1)."""
    return np.stack([(kinds == kind).sum(axis) for kind in range(len(design.kinds))], -1).astype(float)


def pooled(kinds: Kinds, design: Design) -> Estimate:
    """One table over all asked cells."""
    by_passage = count_kinds(kinds, design, axis=1)
    total = by_passage.sum(axis=0)
    value = float(design.measure(total))
    if np.isnan(value):
        return Estimate(undefined=_why_undefined(design, total))
    return Estimate.from_draws(value, design.measure(resample(len(kinds)) @ by_passage))


def mean(kinds: Kinds, design: Design) -> Estimate:
    """The mean over the tropes for which the measure is defined."""
    by_trope = count_kinds(kinds, design, axis=0)
    values = design.measure(by_trope)
    defined = ~np.isnan(values)
    if not defined.any():
        return Estimate(undefined="It is not defined for any trope yet.")
    weights = resample(len(kinds))
    counts = [weights @ (kinds[:, defined] == kind).astype(np.float32) for kind in range(len(design.kinds))]
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a draw may define no trope
        draws = np.nanmean(design.measure(np.stack(counts, -1)), axis=1)
    return Estimate.from_draws(float(values[defined].mean()), draws)


def _why_undefined(design: Design, total: Floats) -> str:
    tally = design.tally(total)
    if not tally.total:
        return tally.why_undefined
    return "Every reader marked every trope." if tally.all else "Nobody has marked a trope yet."


def resample(passages: int) -> NDArray[np.float32]:
    """How often each passage occurs in each of the seeded draws."""
    picks = np.random.default_rng(SEED).integers(passages, size=(BOOTSTRAP_DRAWS, passages))
    return np.array([np.bincount(draw, minlength=passages) for draw in picks], dtype=np.float32)
