"""What must be allowed before a request leaves, and the record of allowing it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from annotation.passages.models import Passage, may_be_used
from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Limits
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.wording import count, some

LABELS, TRAINING = "labels", "training"
OWN_TEXT = 0  # in place of a passage's number


class Contents(NamedTuple):
    """The passage, labels and unpublished text that one request would give away."""

    passage: int | None = None
    has_labels: bool = False  # it gives away that passage's scored labels
    has_own_text: bool = False  # such as a rubric or a voice guide that has never been published


class Exposure(NamedTuple):
    """One thing that needs an admin's consent."""

    kind: str
    model: str
    provider: str
    passage: int


@dataclass(frozen=True)
class Quote:
    """The calls, cost and exposures that an admin was shown. The work may do no more than this."""

    calls: int  # to models that are not free
    at_most: Decimal  # for the models whose price is known
    exposures: frozenset[Exposure]
    basis: str = ""  # where the same plan stood then, so that a quote serves only once
    terms: str = ""  # the plan's own, as they were priced

    def as_json(self) -> list[Any]:
        return [self.calls, str(self.at_most), sorted(self.exposures), self.basis, self.terms]

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Quote":
        calls, at_most, exposures, *rest = stored
        return cls(calls, Decimal(at_most), frozenset(map(Exposure._make, exposures)), *rest)


def exposures_of(model: LanguageModel, contents: Collection[Contents]) -> set[Exposure]:
    """Return the consents that these requests need. No consent stands in for an author's permission."""
    numbers = {one.passage for one in contents if one.passage}
    passages = Passage.objects.filter(may_be_used()).in_bulk(numbers) if numbers else {}
    if barred := numbers - passages.keys():
        raise UserError(f"{count(len(barred), 'passage')} may no longer be used. Start again, to go without.")
    needed = [(LABELS, one.passage or OWN_TEXT) for one in contents if one.has_labels and not model.is_local]
    if model.may_train:
        needed += [(TRAINING, number) for number, passage in passages.items() if not passage.is_public]
        needed += [(TRAINING, OWN_TEXT)] * any(one.has_own_text for one in contents)
    return {Exposure(kind, model.name, model.provider_name, passage) for kind, passage in needed}


def describe(exposures: Iterable[Exposure], kind: str) -> str:
    """Say in a sentence what would be sent to whom, or return "" if there is no exposure of this kind."""
    if not (found := [one for one in exposures if one.kind == kind]):
        return ""
    names, numbers = some(sorted({one.model for one in found})), {one.passage for one in found}
    if kind == LABELS:
        return (
            f"This would send {count(len(numbers), 'scored passage')} to {names}, and give their labels away."
        )
    sent = [count(len(numbers - {OWN_TEXT}), "never-published passage")] * bool(numbers - {OWN_TEXT})
    sent += ["unpublished texts of your own"] * (OWN_TEXT in numbers)
    return f"{names} may train on {' and '.join(sent)}, and later models may then know them."


def consent_to(exposures: Collection[Exposure], limits: Limits, by: User | None, **details: object) -> None:
    """Refuse unless the limits give consent, and record it.

    A mark that only the list of makers gives is not refused here: pages ask about it, and commands warn.
    """
    if not limits.reveal_labels and (what := describe(exposures, LABELS)):
        raise UserError(f"{what} Confirm that (--reveal-labels), or use local models or the demo split.")
    marked = set(LanguageModel.objects.filter(trains_on_inputs=True).values_list("name", flat=True))
    if not limits.allow_training and (
        what := describe((e for e in exposures if e.model in marked), TRAINING)
    ):
        raise UserError(f"{what} Confirm that (--allow-training), or use another model.")
    passages = defaultdict(set)
    for kind, model, provider, passage in sorted(exposures):
        passages[kind, model, provider].add(passage)
    for (kind, model, provider), numbers in passages.items():
        action, counted = (
            ("labels.revealed", "labels") if kind == LABELS else ("training.allowed", "passages")
        )
        audit.record(
            by, action, model=model, provider=provider, **{counted: len(numbers - {OWN_TEXT})}, **details
        )
