"""Handing out passages. Simultaneous claims are settled by the constraints on `Assignment`."""

from collections.abc import Iterable

from django.db import IntegrityError, transaction
from django.db.models import Count, Exists, OuterRef, QuerySet

from annotation.labeling.blindness import is_on_team, short_of_readers, unread_by
from annotation.labeling.models import FIRST_ROUND, Assignment
from annotation.passages.models import Passage, Split
from tropebench.accounts.models import User
from vocabulary.models import Benchmark

HOLDING = (Assignment.State.OPEN, Assignment.State.DONE)


def claim(reader: User, benchmark: Benchmark) -> Assignment | None:
    """The passage that the reader holds, or else the next one for them."""
    if not is_on_team(reader, benchmark):
        return None
    # Every lost race means that another request took a slot, so this ends.
    while True:
        if held := _held(reader, benchmark):
            return held
        passage = _next_passage(reader, benchmark)
        if passage is None:
            return _held(reader, benchmark)  # another tab of theirs may just have taken the last one
        _take_slot(reader, benchmark, passage)


def claimable(reader: User, benchmark: Benchmark) -> QuerySet[Passage]:
    return short_of_readers(unread_by(reader, benchmark), benchmark, *HOLDING)


def skip(assignment: Assignment, reason: str) -> None:
    still_open = Assignment.objects.filter(pk=assignment.pk, state=Assignment.State.OPEN)
    still_open.update(state=Assignment.State.SKIPPED, slot=None, reason=reason)


@transaction.atomic
def set_benchmarks(person: User, benchmarks: Iterable[Benchmark]) -> None:
    """Put a person on exactly these benchmarks. A passage that they can no longer read goes back."""
    person.benchmarks.set(benchmarks)
    held = person.assignments.filter(state=Assignment.State.OPEN)
    if person.is_active and person.is_annotator:
        held = held.exclude(benchmark__annotators=person)
    held.delete()


def lowest_free(slots: Iterable[int | None]) -> int:
    taken = set(slots)
    return next(slot for slot in range(len(taken) + 1) if slot not in taken)


def _held(reader: User, benchmark: Benchmark) -> Assignment | None:
    mine = benchmark.assignments.filter(reader=reader, round=FIRST_ROUND, state=Assignment.State.OPEN)
    held = mine.select_related("version__passage__current__body").first()
    if held is None:
        return None
    passage = held.version.passage
    if passage.basis_id == held.version_id and passage.split != Split.PRACTICE:
        return held
    mine.filter(pk=held.pk).delete()  # the passage has changed under them
    return None


def _next_passage(reader: User, benchmark: Benchmark) -> Passage | None:
    """Half-read passages first: a finished pair is what moves agreement."""
    taken = benchmark.assignments.filter(round=FIRST_ROUND, slot__isnull=False)
    half_read = taken.values("version").annotate(n=Count("pk")).filter(n__lt=benchmark.readers_per_passage)
    unread = unread_by(reader, benchmark).order_by("shuffle")
    return (
        unread.filter(basis__in=half_read.values("version")).first()
        or unread.filter(~Exists(taken.filter(version=OuterRef("basis")))).first()
        or claimable(reader, benchmark).first()  # one that became half-read between those two queries
    )


def _take_slot(reader: User, benchmark: Benchmark, passage: Passage) -> None:
    taken = Assignment.objects.filter(version=passage.basis_pk, round=FIRST_ROUND, slot__isnull=False)
    slots = list(taken.values_list("slot", flat=True))
    if len(slots) >= benchmark.readers_per_passage:
        return
    try:
        with transaction.atomic():
            benchmark.assignments.create(version_id=passage.basis_pk, reader=reader, slot=lowest_free(slots))
    except IntegrityError:
        pass  # someone was quicker; the caller looks again
