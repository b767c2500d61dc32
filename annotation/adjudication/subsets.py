"""Using part of a large vocabulary. It lives here because one way of choosing the part reads the gold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db import transaction

from annotation.adjudication.standing import standings
from annotation.labeling.blindness import wholly_open_passages
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.files.report import Edit
from tropebench.wording import count, quote, some
from vocabulary.benchmarks import lock
from vocabulary.browsing import category_of
from vocabulary.entries import ACTIVE, CUT, Entry
from vocabulary.models import Benchmark
from vocabulary.names import fold
from vocabulary.revising import revise
from vocabulary.snapshot import vocabulary_of

# Also how a later subset knows these tropes from ones that a curator cut for a reason of their own.
OUTSIDE = "Outside the chosen subset."


@dataclass(frozen=True)
class Subset:
    categories: Sequence[str] = ()
    used_in_gold: bool = False


@dataclass(frozen=True)
class Outcome:
    in_use: int
    cut: int
    restored: int
    cut_names: str

    @property
    def summary(self) -> str:
        names = f" ({self.cut_names})" if self.cut else ""
        return f"{count(self.in_use, 'trope')} in use: {self.cut:,} cut{names}, {self.restored:,} restored."


@transaction.atomic
def apply_subset(benchmark: Benchmark, subset: Subset, by: User | None, dry_run: bool = False) -> Outcome:
    lock(benchmark)
    entries = [e for e in vocabulary_of(benchmark).entries.values() if e.is_active or e.cut_reason == OUTSIDE]
    kept = _in_categories(entries, subset.categories)
    if subset.used_in_gold:
        kept &= _used_in_gold(benchmark, by)
    if not kept:
        raise UserError("That subset would hold no trope.")
    cut = [replace(e, status=CUT, cut_reason=OUTSIDE) for e in entries if e.is_active and e.id not in kept]
    restored = [replace(e, status=ACTIVE, cut_reason="") for e in entries if not e.is_active and e.id in kept]
    if not dry_run:
        revise(benchmark, [*cut, *restored], by, Edit.WORDING, "Chose a subset")
    return Outcome(len(kept), len(cut), len(restored), some((entry.name for entry in cut), 8))


def _in_categories(entries: list[Entry], categories: Sequence[str]) -> set[str]:
    known = {fold(category_of(entry)): category_of(entry) for entry in entries}
    for category in categories:
        if fold(category) not in known:
            raise UserError(f"There is no category {quote(category)}. There are: {some(known.values(), 20)}.")
    wanted = set(map(fold, categories))
    return {entry.id for entry in entries if not wanted or fold(category_of(entry)) in wanted}


def _used_in_gold(benchmark: Benchmark, by: User | None) -> set[str]:
    with_gold = {s.passage.pk: s.gold for s in standings(benchmark, benchmark.passages.all()) if s.gold}
    if closed := len(
        with_gold.keys() - set(wholly_open_passages(by, benchmark).values_list("pk", flat=True))
    ):
        raise UserError(
            f"{count(closed, 'passage')} with gold could still be given to you to label, and this subset "
            "would show you their tropes. Ask a curator who does not label here, or use `tropebench subset`."
        )
    return {key for gold in with_gold.values() for key in gold.labels.present}
