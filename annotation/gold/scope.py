"""Stored cells as they count under today's vocabulary."""

from annotation.gold.labels import Cell, Cells, Labels, State
from vocabulary.snapshot import Vocabulary

# When merged tropes were marked differently, the strongest mark stands for them all.
STRENGTH = {State.NOT_ASKED: 0, State.ABSENT: 1, State.DISTRACTOR: 2, State.PRESENT: 3}


class Interpreter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._merged = {key for key, entry in vocabulary.entries.items() if entry.merged_into}
        self._scopes: dict[int, frozenset[str]] = {}

    def labels(self, cells: Cells, revision: int, whole: bool) -> Labels:
        return Labels.of(*self.resolve(cells, revision, whole))

    def resolve(self, cells: Cells, revision: int, whole: bool) -> tuple[Cells, frozenset[str]]:
        """The cells with merges followed, and the tropes that they speak for."""
        asked = self.vocabulary.asked_at(revision)
        resolved: dict[str, Cell] = {}
        for key, cell in cells.items():
            survivor = self.vocabulary.survivor(key)
            # That the merged trope was absent says nothing about the one that absorbed it.
            if key in asked and (key == survivor or STRENGTH[State(cell.state)] > STRENGTH[State.ABSENT]):
                rival = resolved.setdefault(survivor, cell)
                if rival is not cell and STRENGTH[State(cell.state)] > STRENGTH[State(rival.state)]:
                    resolved[survivor] = cell
        if revision not in self._scopes:
            self._scopes[revision] = asked - self._merged
        scope = self._scopes[revision]
        return resolved, scope if whole else scope.intersection(resolved)
