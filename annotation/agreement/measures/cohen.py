"""Cohen (1960), "A coefficient of agreement for nominal scales"."""

import numpy as np
from numpy.typing import ArrayLike

from annotation.agreement.measures.estimate import Floats, one_minus_ratio


def cohen_kappa(table: ArrayLike) -> Floats:
    """Kappa of a square table of counts, one reader's categories down and the other's across."""
    counts = np.asarray(table, dtype=float)
    differ = 1 - np.eye(counts.shape[-1])
    # Disagreements, not 1 - agreements: chance disagreement is then exactly 0 where kappa is undefined.
    observed = (counts * differ).sum(axis=(-2, -1)) * counts.sum(axis=(-2, -1))
    by_chance = ((counts.sum(axis=-1) @ differ) * counts.sum(axis=-2)).sum(axis=-1)
    return one_minus_ratio(observed, by_chance)
