"""Intervals for F1 and for ranks. Efron and Tibshirani (1993), the percentile bootstrap."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

import numpy as np

from annotation.agreement.measures.estimate import Floats, ratio
from annotation.agreement.measures.overall import resample
from evaluation.grading.grader import Graded


class Bootstrap:
    """Draws works, so that one work's passages and one passage's samples stay together.

    Every model on a board is scored on the same draws, which is what makes their ranks comparable.
    """

    def __init__(self, work_of: Mapping[Hashable, Hashable]) -> None:
        works = {work: index for index, work in enumerate(dict.fromkeys(work_of.values()))}
        self.works = len(works)
        self._row = {passage: works[work] for passage, work in work_of.items()}
        self._weights = resample(len(works)).astype(float)

    def f1_draws(self, answers: Iterable[tuple[Hashable, Graded]]) -> Floats:
        counts = np.zeros((self.works, 3))
        for passage, graded in answers:
            counts[self._row[passage]] += graded.counts
        tp, fp, fn = (self._weights @ counts).T
        # A draw with no gold and no guesses says nothing about a model, so it is left out.
        return ratio(2 * tp, 2 * tp + fp + fn)


def rank_ranges(draws: Sequence[Floats]) -> list[tuple[int, int]]:
    """For each model, the central 95% of its ranks over the draws. Ties share the better rank."""
    scores = np.nan_to_num(np.array(draws))
    ranks = [1 + (scores > own).sum(axis=0) for own in scores]
    ends = [np.percentile(own, [2.5, 97.5], method="nearest") for own in ranks]
    return [(int(best), int(worst)) for best, worst in ends]
