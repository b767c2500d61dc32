"""Handing out passages. Simultaneous claims are settled by the constraints on `Assignment`."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.utils import timezone

from annotation.labeling.blindness import is_on_team, short_of_readers, unread_by
from annotation.labeling.models import FIRST_ROUND, Assignment
from annotation.passages.models import Passage, Split
from tropebench.accounts.models import User
from vocabulary.models import Benchmark

State = Assignment.State


def claim(reader: User, benchmark: Benchmark) -> Assignment | None:
    """The passage that the reader holds, or else the next one for them."""
    if not is_on_team(reader, benchmark):
        return None
    _free_abandoned(reader, benchmark)
    # Every lost race means that another request took a slot, so this ends.
    while True:
        if assignment := held(reader, benchmark):
            return assignment
        passage = _next_passage(reader, benchmark)
        if passage is None:
            return held(reader, benchmark)  # another tab of theirs may just have taken the last one
        _take_slot(reader, benchmark, passage, State.OPEN)


def held(reader: User, benchmark: Benchmark) -> Assignment | None:
    """A reading that they have reopened comes before the passage that they were given meanwhile."""
    mine = benchmark.assignments.in_hand().filter(reader=reader)
    for assignment in mine.select_related("version__passage", "version__body").order_by("-state", "pk"):
        passage = assignment.version.passage
        if passage.basis_id == assignment.version_id and passage.split != Split.PRACTICE:
            return assignment
        mine.filter(pk=assignment.pk).give_back(State.EXPIRED)  # the passage has changed under them
    return None


def take_back(assignment: Assignment) -> None:
    """For a reader who returns to an expired passage: it is theirs again if it still wants a reader."""
    reader, benchmark = assignment.reader, assignment.benchmark
    passage = unread_by(reader, benchmark).filter(basis=assignment.version_id).first()
    if passage and is_on_team(reader, benchmark):
        _take_slot(reader, benchmark, passage, State.REOPENED)  # they may hold another by now
        assignment.refresh_from_db(fields=["state", "slot"])


def claimable(reader: User, benchmark: Benchmark) -> QuerySet[Passage]:
    return short_of_readers(unread_by(reader, benchmark), benchmark, *Assignment.IN_HAND, State.DONE)


def skip(assignment: Assignment, reason: str) -> None:
    unfinished = Assignment.objects.filter(pk=assignment.pk, state__in=[*Assignment.IN_HAND, State.EXPIRED])
    unfinished.give_back(State.SKIPPED, reason)


def hold_ends(benchmark: Benchmark) -> datetime:
    return timezone.now() + timedelta(hours=benchmark.hold_hours)


def lowest_free(slots: Iterable[int | None]) -> int:
    taken = set(slots)
    return next(slot for slot in range(len(taken) + 1) if slot not in taken)


def _free_abandoned(reader: User, benchmark: Benchmark) -> None:
    """Only when someone else wants a passage, so a slow reader loses nothing while nobody is waiting."""
    abandoned = benchmark.assignments.in_hand().filter(expires_at__lt=timezone.now()).exclude(reader=reader)
    if abandoned.exists():  # most claims can then do without a write
        abandoned.give_back(State.EXPIRED)


def _next_passage(reader: User, benchmark: Benchmark) -> Passage | None:
    """First one that they had begun; then a half-read one, since a finished pair is what moves agreement."""
    assignments = benchmark.assignments.first_round()
    begun = list(assignments.filter(reader=reader, state=State.EXPIRED).values_list("version", flat=True))
    if begun and (passage := claimable(reader, benchmark).filter(basis__in=begun).first()):
        return passage
    taken = assignments.filter(slot__isnull=False)
    half_read = taken.values("version").annotate(n=Count("pk")).filter(n__lt=benchmark.readers_per_passage)
    unread = unread_by(reader, benchmark).order_by("shuffle")
    return (
        unread.filter(basis__in=half_read.values("version")).first()
        or unread.filter(~Exists(taken.filter(version=OuterRef("basis")))).first()
        or claimable(reader, benchmark).first()  # one that became half-read between those two queries
    )


def _take_slot(reader: User, benchmark: Benchmark, passage: Passage, state: str) -> None:
    places = Assignment.objects.first_round().filter(version=passage.basis_pk)
    rows = list(places.values_list("slot", "reader"))
    slots = [slot for slot, _ in rows if slot is not None]
    if len(slots) >= benchmark.readers_per_passage:
        return
    place = {"slot": lowest_free(slots), "state": state, "expires_at": hold_ends(benchmark)}
    try:
        with transaction.atomic():
            if any(holder == reader.pk for _, holder in rows):
                places.filter(reader=reader, state=State.EXPIRED).update(**place)
            else:
                assign(reader, passage, FIRST_ROUND, **place).save()
    except IntegrityError:
        pass  # someone was quicker; the caller looks again


def assign(reader: User, passage: Passage, round_name: str, **fields: object) -> Assignment:
    """An unsaved assignment, to the passage as it is worded now."""
    return Assignment(
        benchmark_id=passage.benchmark_id,
        version_id=passage.basis_pk,
        wording_id=None if passage.current_id == passage.basis_id else passage.current_id,
        round=round_name,
        reader=reader,
        **fields,
    )
