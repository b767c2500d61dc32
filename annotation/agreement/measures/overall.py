"""Agreement over all tropes. The cells of a passage are not independent, so passages are resampled."""

import warnings

import numpy as np
from numpy.typing import ArrayLike, NDArray

from annotation.agreement.measures.designs import SEED, Design
from annotation.agreement.measures.estimate import Estimate, Floats

Kinds = NDArray[np.int16]  # passages by tropes; -1 where fewer than two readers were asked

BOOTSTRAP_DRAWS = 1000


def count_kinds(kinds: Kinds, design: Design, axis: int) -> Floats:
    """Count the cells of each kind for every trope (axis 0) or every passage (axis 1)."""
    return np.stack(
        [(kinds == kind).sum(axis, dtype=np.int32) for kind in range(len(design.kinds))], -1
    ).astype(float)


def pooled(kinds: Kinds, design: Design) -> Estimate:
    """Return the agreement over all asked cells, taken as one table."""
    by_passage = count_kinds(kinds, design, axis=1)
    total = by_passage.sum(axis=0)
    value = float(design.measure(total))
    if np.isnan(value):
        return Estimate(undefined=_why_undefined(design, total))
    draws = resample(len(kinds)) @ by_passage + _imagined_marks(design, total, kinds)
    return Estimate.from_draws(value, design.measure(draws))


def mean(kinds: Kinds, design: Design) -> Estimate:
    """Return the mean agreement over the tropes for which the measure is defined."""
    by_trope = count_kinds(kinds, design, axis=0)
    values = design.measure(by_trope)
    defined = ~np.isnan(values)
    if not defined.any():
        return Estimate(undefined="It is not defined for any trope yet.")
    weights = resample(len(kinds))
    counts = np.stack(
        [weights @ (kinds[:, defined] == kind).astype(np.float32) for kind in range(len(design.kinds))], -1
    )
    is_marked = counts[..., _is_marked(design)].any(axis=-1, keepdims=True)  # else it stays undefined
    counts += is_marked * _imagined_marks(design, by_trope[defined], kinds)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a draw may define no trope
        draws = np.nanmean(design.measure(counts), axis=1)
    return Estimate.from_draws(float(values[defined].mean()), draws)


def _is_marked(design: Design) -> NDArray[np.bool_]:
    return np.array([yes > 0 for yes, _ in design.kinds])


def _imagined_marks(design: Design, counts: Floats, kinds: Kinds) -> Floats:
    """Imagine a passage with the usual number of marks, on which the readers all agree or all differ."""
    is_marked, is_split = _is_marked(design), np.array([min(kind) > 0 for kind in design.kinds])
    passages = np.isin(kinds, np.flatnonzero(is_marked)).any(axis=1).sum()
    marks = counts[..., is_marked].sum(axis=-1, keepdims=True) / passages
    agreed = is_marked & ~is_split
    return imagined(marks * agreed / agreed.sum(), marks * is_split / is_split.sum())


def _why_undefined(design: Design, total: Floats) -> str:
    tally = design.tally(total)
    if not tally.total:
        return tally.why_undefined
    return "Every reader marked every trope." if tally.all else "Nobody has marked a trope yet."


def resample(passages: int) -> NDArray[np.float32]:
    """Return how often each passage occurs in each of the seeded bootstrap draws."""
    picks = np.random.default_rng(SEED).integers(passages, size=(BOOTSTRAP_DRAWS, passages))
    return np.array([np.bincount(draw, minlength=passages) for draw in picks], dtype=np.float32)


def imagined(one: ArrayLike, other: ArrayLike) -> Floats:
    """Return what to add to each draw for two imagined passages: one all right, and one all wrong.

    Resampling alone cannot produce what was never seen, so a perfect score or a handful of like passages
    would get an interval of no width. Each imagined passage weighs a half on average, which is Jeffreys's
    prior with whole passages as the trials. Among hundreds of passages it moves almost nothing.
    """
    weights = np.random.default_rng([SEED, 2]).standard_gamma(0.5, (BOOTSTRAP_DRAWS, 2))
    return np.tensordot(weights, np.array([one, other], dtype=float), axes=1)
