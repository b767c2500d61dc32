"""What would go into a release, and what would stay out."""

from collections import defaultdict
from dataclasses import dataclass, field

from annotation.adjudication.standing import Standing, masked, standings
from annotation.agreement.measures.verdicts import Verdict
from annotation.agreement.report import Agreement
from annotation.gold.deriving import Gold, Origin
from annotation.gold.labels import Labels
from annotation.labeling.blindness import open_passages, own_passages
from annotation.passages.models import Passage, Split
from evaluation.releases.models import Gate, Release
from tropebench.accounts.models import User
from tropebench.wording import count
from vocabulary.models import Benchmark

PASSES = {
    Gate.ON: {Verdict.KEEP},
    Gate.POOLED: {Verdict.KEEP},  # and the rare tropes, if they are agreed as a group
    Gate.UNPROVEN: {Verdict.KEEP, Verdict.TOO_FEW},
    Gate.OFF: set(Verdict),
}
ENOUGH_DISTRACTORS = 2
DISPUTED = "with an open disagreement on a scored trope"


@dataclass(frozen=True)
class Terms:
    gate: Gate = Gate.ON
    provisional: bool = False  # one reading is enough
    fewest_distractors: int = 0
    # If given, the only passages to take, as (id, digest of the text). Stored replies then cover them all.
    texts: frozenset[tuple[str, str]] | None = None

    @classmethod
    def following(cls, release: Release) -> "Terms":
        """Return the terms of a release that differs from this one in its labels alone."""
        texts = frozenset(release.remaining_passages().values_list("key", "version__digest"))
        return cls(Gate(release.gate), release.is_provisional, texts=texts)

    @property
    def effective_gate(self) -> Gate:
        """Return the gate that applies.

        A provisional release lets unproven tropes in, since with one reader no trope can have earned a keep.
        """
        return Gate.UNPROVEN if self.provisional and self.gate in (Gate.ON, Gate.POOLED) else self.gate


@dataclass
class Plan:
    terms: Terms
    scored: frozenset[str] = frozenset()
    included: list[tuple[Passage, Gold]] = field(default_factory=list)
    readings: dict[Passage, list[Labels]] = field(default_factory=dict)  # the first passes of those
    # Each by the reason for it.
    tropes_out: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    passages_out: defaultdict[str, list[Passage]] = field(default_factory=lambda: defaultdict(list))

    @property
    def headline(self) -> list[Gold]:
        return [gold for passage, gold in self.included if passage.split == Split.SCORED]

    @property
    def agreement_measured(self) -> bool:
        return all(gold.origin == Origin.AGREED for gold in self.headline)

    @property
    def short_of_distractors(self) -> list[Passage]:
        return [p for p, gold in self.included if len(gold.labels.distractors) < ENOUGH_DISTRACTORS]

    @property
    def partly_asked(self) -> int:
        """Count the included passages on which some scored trope is stale or undecidable."""
        return sum(not self.scored <= gold.labels.asked for _, gold in self.included)

    @property
    def gold_summary(self) -> dict[str, int]:
        labels = [(gold, self.scored.intersection(gold.labels.present)) for gold in self.headline]
        return {
            "labels": sum(len(keys) for _, keys in labels),
            "settled_by_reader": sum(len(keys & gold.by_reader) for gold, keys in labels),
            "decisions_by_reader": sum(len(self.scored & gold.by_reader) for gold, _ in labels),
            "settled_unsigned": sum(len(keys & gold.unsigned) for gold, keys in labels),
            "passages_disputed": sum(p.split == Split.SCORED for p in self.passages_out.get(DISPUTED, ())),
        }

    @property
    def obstacle(self) -> str:
        """Return why the release would be empty, with the way out, or "" if it would not be."""
        if not self.scored and not self.tropes_out:
            return "The vocabulary is empty. Import one first."
        if not self.scored:
            wider = Gate.values[Gate.values.index(self.terms.effective_gate) + 1 :] or [Gate.OFF]
            return (
                "No trope has been agreed on yet, so the release would be empty. Label more passages, or for "
                f"a first try score more of the tropes (--gate {' or '.join(reversed(wider))}). If you "
                "have no second reader, make it provisional (--provisional)."
            )
        if not self.headline:
            reasons = "".join(
                f" {len(passages):,} {reason}." for reason, passages in self.passages_out.items()
            )
            return (
                f"No passage in the scored split has gold, so the release would be empty.{reasons} Label or "
                "settle them, import gold, or take one reading as enough (--provisional)."
            )
        if not self.gold_summary["labels"]:
            return (
                f"None of the {count(len(self.headline), 'scored passage')} has a scored trope in its gold, "
                "so every model would score 0. Label more passages, or score more of the tropes."
            )
        return ""

    def reason_against(self, standing: Standing) -> str:
        gold = standing.gold
        if standing.is_dropped:
            return "dropped by the curator"
        if standing.passage.is_refused:
            return "whose author refused permission"
        if standing.passage.retired_on and standing.passage.split == Split.SCORED:
            return "retired"
        texts, passage = self.terms.texts, standing.passage
        if texts is not None and (passage.key, passage.version.digest) not in texts:
            return "left out of the last release, or edited since"
        if gold is None:
            return "waiting for readers or second looks"
        if gold.disputed & self.scored:
            return DISPUTED
        if self.scored and gold.labels.asked.isdisjoint(self.scored):
            return "labelled only under stale rules"
        return (
            "with too few distractors" if len(gold.labels.distractors) < self.terms.fewest_distractors else ""
        )


def plan_release(benchmark: Benchmark, terms: Terms, agreement: Agreement, viewer: User | None) -> Plan:
    """Work out which tropes and passages would go into a release, and why the others would stay out.

    For a viewer this is a preview: it counts what is open to them, and what only they have read.
    """
    plan = Plan(terms)
    is_pooled = terms.effective_gate is Gate.POOLED
    for trope in agreement.tropes:
        is_in_group = is_pooled and trope.verdict is Verdict.TOO_FEW
        if trope.verdict in PASSES[terms.effective_gate] or (is_in_group and not agreement.rare.objection):
            plan.scored |= {trope.entry.id}
        elif is_in_group:
            plan.tropes_out[f"rare, with {agreement.rare.objection}"].append(trope.label)
        else:
            is_stale = trope.attempt > 1 and trope.verdict is Verdict.TOO_FEW
            reason = "a changed rule, not yet proven" if is_stale else f"verdict: {trope.verdict.label}"
            plan.tropes_out["overridden by the curator" if trope.override else reason].append(trope.label)

    passages = open_passages(viewer, benchmark) | own_passages(viewer, benchmark)
    passages = passages.exclude(split=Split.PRACTICE).select_related("current")
    for standing in masked(standings(benchmark, passages, terms.provisional), viewer, benchmark):
        if reason := plan.reason_against(standing):
            plan.passages_out[reason].append(standing.passage)
        elif standing.gold:
            plan.included.append((standing.passage, standing.gold))
            plan.readings[standing.passage] = [read.labels for read in standing.readings]
    if plan.included and (
        unasked := plan.scored.difference(*{gold.labels.asked for _, gold in plan.included})
    ):
        plan.scored -= unasked
        plan.tropes_out["no reader was asked about them"] = sorted(map(agreement.vocabulary.label, unasked))
    return plan
