"""How far the judges can be trusted: their bias, and their agreement with each other."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np

from annotation.agreement.measures.estimate import Estimate
from evaluation.calls.models import LanguageModel
from evaluation.judged.measures.bias import Panel
from evaluation.judged.measures.correlation import Correlation, Correlator
from evaluation.judged.measures.rates import mean_of_groups
from evaluation.judged.writing.families import family_of
from evaluation.judged.writing.models import Entry
from evaluation.judged.writing.results import Results, Row, by_task, known


@dataclass(frozen=True)
class Preference:
    family: str
    points: Estimate
    is_own: bool

    @property
    def favours_itself(self) -> bool:
        return self.is_own and round(self.points.low or 0, 6) > 0


class Bench:
    def __init__(self, results: Results) -> None:
        self.results, self.judges = results, results.setup.judges
        self._scores, theirs = results.by_judge, list(map(family_of, self.judges))
        # Either model of a recipe may have left its mark on a draft.
        hands = [set(map(family_of, one.draft.entry.language_models)) for one in results.drafts]
        self.families = sorted(set().union(*hands))
        self._drafts_of = {family: np.array([family in had for had in hands]) for family in self.families}
        is_own = np.array([[family in had for family in theirs] for had in hands], dtype=bool)
        self.panel = Panel(self._scores, is_own) if not np.isnan(self._scores).all() else None
        self.is_narrow = len(set(theirs)) < 3

    @property
    def recipes(self) -> list[tuple[Entry, list[str]]]:
        """Return the entries whose drafts stand under more than one family, with those families."""
        entries = dict.fromkeys(one.draft.entry for one in self.results.drafts)
        families = {entry: list(dict.fromkeys(map(family_of, entry.language_models))) for entry in entries}
        return [(entry, names) for entry, names in families.items() if len(names) > 1]

    @property
    def helpers(self) -> set[str]:
        return {families[1] for _, families in self.recipes}

    @cached_property
    def matrix(self) -> list[tuple[LanguageModel, str, list[Preference]]]:
        if self.panel is None:
            return []
        found = self.panel.preferences(self._drafts_of)
        return [
            (
                judge,
                own := family_of(judge),
                [Preference(family, found[family][n], family == own) for family in self.families],
            )
            for n, judge in enumerate(self.judges)
        ]

    @cached_property
    def agreement(self) -> list[tuple[LanguageModel, LanguageModel, Correlation]]:
        def between(one: int, other: int) -> Correlation:
            both = self._scores[:, [one, other]]
            return Correlator(*both[~np.isnan(both).any(axis=1)].T).at("dataset", "spearman")

        return [
            (self.judges[a], self.judges[b], between(a, b))
            for a, b in combinations(range(len(self.judges)), 2)
        ]

    @cached_property
    def without_own(self) -> list[tuple[Row, int, Estimate]]:
        """Rank the entries without their own family's judges.

        Each comes with its rank under the whole panel, and its score without those judges.
        """
        if self.panel is None:
            return []
        scores = known(self.panel.without_own_judges())

        def score(row: Row) -> Estimate:
            values = [
                scores[n] if self.results.drafts[n].draft.text else 0
                for n in self.results.places_of(row.entry)
            ]
            return mean_of_groups(by_task(row.drafts, values))

        values = [row.score.value for row in self.results.ranked]  # equal scores share a rank
        found = [(row, values.index(row.score.value) + 1, score(row)) for row in self.results.ranked]
        return sorted(found, key=lambda one: (one[2].value is None, -(one[2].value or 0)))

    @property
    def soundness(self) -> list[tuple[LanguageModel, list[tuple[str, int]]]]:
        return [(judge, self.results.states[judge.pk].most_common()) for judge in self.judges]

    def as_json(self) -> dict[str, Any]:
        return {
            "marks": {judge.name: dict(states) for judge, states in self.soundness},
            "preferences": [
                {
                    "judge": judge.name,
                    "family": cell.family,
                    "is_own": cell.is_own,
                    **vars(cell.points),
                    "favours_itself": cell.favours_itself,
                }
                for judge, _, cells in self.matrix
                for cell in cells
            ],
            "agreement": [{"judges": [a.name, b.name], **found.as_json()} for a, b, found in self.agreement],
            "without_own_judges": [
                {"entry": row.entry.key, **vars(score)} for row, _, score in self.without_own
            ],
        }
