"""Readings as arrays, and the kind of every passage-trope cell."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations

import numpy as np
from numpy.typing import NDArray

from annotation.agreement.measures.designs import TWO_READERS, Design, many_readers, two_reader_kinds
from annotation.agreement.measures.overall import Kinds
from annotation.gold.labels import Labels

Pair = tuple[int, int]


class Grid:
    """The readings of many passages, as arrays of which tropes were asked and which were marked.

    `passages` holds, for each passage with two readings or more, the labels by reader.
    """

    def __init__(self, passages: Sequence[Mapping[int, Labels]], tropes: Sequence[str]) -> None:
        teams = [tuple(sorted(passage)) for passage in passages]
        readings = [passage[reader] for passage, team in zip(passages, teams, strict=True) for reader in team]
        self.readers = sorted(set().union(*set(teams)))
        column = {key: index for index, key in enumerate(tropes)}
        scopes = {scope: n for n, scope in enumerate({labels.asked for labels in readings})}
        masks = np.array([[key in scope for key in tropes] for scope in scopes], dtype=bool)
        self._asked = masks.reshape(len(scopes), len(tropes))[[scopes[labels.asked] for labels in readings]]
        self._present = np.zeros_like(self._asked)
        self._present.flat[
            [
                row * len(tropes) + column[key]
                for row, labels in enumerate(readings)
                for key in labels.present
                if key in column
            ]
        ] = True

        self._starts = list(accumulate(map(len, teams), initial=0))[:-1]
        pairs = {team: list(combinations(enumerate(team), 2)) for team in set(teams)}
        self._rows: defaultdict[Pair, list[Pair]] = defaultdict(list)
        for start, team in zip(self._starts, teams, strict=True):
            for (one_place, one), (other_place, other) in pairs[team]:
                self._rows[one, other].append((start + one_place, start + other_place))

    @property
    def pairs(self) -> list[Pair]:
        return sorted(self._rows)

    def pair_kinds(self, pair: Pair) -> Kinds:
        first, second = np.array(self._rows[pair]).T
        kinds = two_reader_kinds(self._present[first], self._present[second])
        kinds[~(self._asked[first] & self._asked[second])] = -1
        return kinds

    def kinds(self) -> tuple[Design, Kinds]:
        """Return the design and the kind of every cell.

        The design is Cohen's kappa for two readers, and Krippendorff's alpha for more.
        """
        if not self.readers:
            return TWO_READERS, np.zeros((0, self._asked.shape[1]), dtype=np.int16)
        if len(self.readers) == 2:
            return TWO_READERS, self.pair_kinds(self.pairs[0])
        asked, yes = self._by_passage(self._asked), self._by_passage(self._present)
        sizes = [int(size) for size in np.unique(asked) if size > 1] or [2]
        design = many_readers(sizes)
        kinds = np.full(asked.shape, -1, dtype=np.int16)
        for size in sizes:
            kinds[asked == size] = design.kinds.index((0, size)) + yes[asked == size]
        return design, kinds

    def _by_passage(self, cells: NDArray[np.bool_]) -> NDArray[np.int16]:
        return np.add.reduceat(cells.astype(np.int16), self._starts, axis=0)
