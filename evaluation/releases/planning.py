"""What would go into a release, and what would stay out."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from annotation.adjudication.standing import Standing, standings
from annotation.agreement.measures.verdicts import Verdict
from annotation.agreement.report import Agreement
from annotation.gold.deriving import Gold, Origin
from annotation.passages.models import Passage, Split
from evaluation.releases.models import Gate
from tropebench.wording import count
from vocabulary.models import Benchmark

PASSES = {
    Gate.ON: {Verdict.KEEP},
    Gate.UNPROVEN: {Verdict.KEEP, Verdict.TOO_FEW},
    Gate.OFF: set(Verdict),
}


@dataclass
class Plan:
    gate: Gate
    scored: frozenset[str]
    unscored: int
    included: list[tuple[Passage, Gold]] = field(default_factory=list)
    waiting: int = 0  # for readers
    disputed: int = 0  # on a scored trope
    unasked: int = 0  # tropes that pass the gate, and that no included passage was asked about
    stale: int = 0  # asked about no scored trope

    @property
    def headline(self) -> list[Gold]:
        return [gold for passage, gold in self.included if passage.split == Split.SCORED]

    @property
    def agreement_measured(self) -> bool:
        return all(gold.origin == Origin.AGREED for gold in self.headline)

    @property
    def obstacle(self) -> str:
        """Why the release would be empty, with the way out; or nothing."""
        if not self.scored and not self.unscored:
            return "The vocabulary is empty. Import one first."
        if not self.scored:
            wider = (
                "unproven or off (--gate unproven, --gate off)"
                if self.gate is Gate.ON
                else "off (--gate off)"
            )
            return (
                "No trope passes the gate, so the release would be empty. Label more passages, "
                f"sharpen the rules, or set the gate to {wider}."
            )
        if not self.headline:
            return (
                f"No passage in the scored split has gold, so the release would be empty: {self.waiting:,} "
                f"waiting for readers or second looks, {self.disputed:,} with an open disagreement, "
                f"{self.stale:,} labelled under earlier rules. Label or adjudicate them, or import gold."
            )
        if not any(self.scored.intersection(gold.labels.present) for gold in self.headline):
            return (
                f"None of the {count(len(self.headline), 'scored passage')} has a scored trope in its gold, "
                "so every model would score 0. Label more passages, or widen the gate."
            )
        return ""

    def consider(self, standing: Standing) -> None:
        gold = standing.gold
        if gold is None:
            self.waiting += 1
        elif gold.disputed & self.scored:
            self.disputed += 1
        elif gold.labels.asked.isdisjoint(self.scored):
            self.stale += 1
        else:
            self.included.append((standing.passage, gold))


class Planner:
    """For a preview, `passages` must come from `blindness.open_passages`."""

    def __init__(self, benchmark: Benchmark, passages: QuerySet[Passage]) -> None:
        self.agreement = Agreement(benchmark, passages)
        self._standings = standings(
            benchmark, passages.exclude(split=Split.PRACTICE).select_related("current")
        )

    def plan(self, gate: Gate) -> Plan:
        scored = frozenset(trope.entry.id for trope in self.agreement.tropes if trope.verdict in PASSES[gate])
        plan = Plan(gate, scored, unscored=len(self.agreement.tropes) - len(scored))
        for standing in self._standings:
            plan.consider(standing)
        if plan.included:
            plan.scored &= frozenset().union(*{gold.labels.asked for _, gold in plan.included})
            plan.unasked = len(scored - plan.scored)
        return plan
