"""What a person may see. Every page, figure and download takes its passages from `open_passages`.

A passage is closed to a person while they owe, or could still claim, its first pass or its second
look. No role changes that. The viewer None is the command line, which is trusted.
"""

from collections.abc import Iterable
from typing import Any

from django.db import connection, transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThan

from annotation.gold.models import Ruling
from annotation.labeling.models import (
    FIRST_ROUND,
    Assignment,
    AssignmentQuerySet,
    Drill,
    DrillItem,
    DrillItemQuerySet,
    Reading,
    Showing,
)
from annotation.passages.models import Passage, in_play, to_be_read
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.prepared import prepared
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

SPENT = [state for state in Assignment.State if state != Assignment.State.EXPIRED]


def open_passages(viewer: User | None, benchmark: Benchmark) -> QuerySet[Passage]:
    """Return the passages on which the viewer may see others' labels, the gold and models' answers."""
    if viewer is None:
        return benchmark.passages.all()
    mine = benchmark.assignments.filter(reader=viewer)
    closed = Q(basis__in=mine.in_hand().values("version")) | Q(basis__in=mine.open_looks().values("version"))
    if is_on_team(viewer, benchmark):
        # Moving or retiring a half-read passage must not be a way to look at it before reading it.
        to_come = _has_no_turn(viewer) & (to_be_read() | Q(Exists(_assignments().first_round())))
        if benchmark.second_look:
            read_here = Reading.objects.first_passes().filter(reader=viewer, is_imported=False)
            to_come |= Q(Exists(read_here.filter(version=OuterRef("basis")))) & in_play()
        # Finished readings, not taken slots: a slot comes free again if its holder skips.
        closed |= _is_short(benchmark, Assignment.State.DONE) & to_come & unseen_by(viewer)
    return benchmark.passages.exclude(closed)


def closed_cells(viewer: User | None, benchmark: Benchmark) -> dict[int, frozenset[str]]:
    """Return the tropes that a drill closes to the viewer, by passage version. It closes nothing else."""
    cells: dict[int, frozenset[str]] = {}
    for pk, key in (
        owed_drill_items(viewer, benchmark).values_list("version", "drill__trope__key") if viewer else ()
    ):
        cells[pk] = cells.get(pk, frozenset()) | {key}
    return cells


def wholly_open_passages(viewer: User | None, benchmark: Benchmark) -> QuerySet[Passage]:
    """Return the open passages on which no drill closes a trope to the viewer.

    Use it for what cannot be shown with one trope left out: replies, notes and flags.
    """
    return open_passages(viewer, benchmark).exclude(basis__in=list(closed_cells(viewer, benchmark)))


def own_passages(viewer: User | None, benchmark: Benchmark) -> QuerySet[Passage]:
    """Return the passages of which nothing is known but the viewer's own reading, so nothing is hidden."""
    if viewer is None:
        return benchmark.passages.none()
    readings = Reading.objects.first_passes().filter(version=OuterRef("basis"))
    mine, others = readings.filter(reader=viewer), readings.exclude(reader=viewer)
    return benchmark.passages.filter(
        Exists(mine), ~Exists(others), ~Exists(Ruling.objects.filter(version=OuterRef("basis")))
    )


def owed_drill_items(person: User, benchmark: Benchmark) -> DrillItemQuerySet:
    drills = Drill.objects.filter(trope__benchmark=benchmark)
    if not drills.exists() or not is_on_team(person, benchmark):
        return DrillItem.objects.none()
    answered = Assignment.objects.filter(reader=person, item__isnull=False).values("item")
    return (
        DrillItem.objects.filter(drill__in=drills.running(vocabulary_of(benchmark)))
        .unfinished()
        .exclude(pk__in=answered)
    )


def is_open(viewer: User | None, passage: Passage) -> bool:
    return open_passages(viewer, passage.benchmark).filter(pk=passage.pk).exists()


def is_on_team(person: User, benchmark: Benchmark) -> bool:
    return person.is_annotator and bool(_place_on_team(benchmark.pk, person.pk))


@prepared
def _place_on_team(benchmark: int, person: int) -> QuerySet[Any, Any]:
    return Benchmark.annotators.through.objects.filter(benchmark=benchmark, user=person).values_list("pk")


def unread_by(person: User, benchmark: Benchmark) -> QuerySet[Passage]:
    """Return the passages that the person could still read blind."""
    return benchmark.passages.filter(to_be_read(), _has_no_turn(person), unseen_by(person))


def unseen_by(person: User) -> Q:
    return ~Q(basis__in=Showing.objects.filter(person=person).values("version"))


def short_of_readers(passages: QuerySet[Passage], benchmark: Benchmark, *states: str) -> QuerySet[Passage]:
    """Return the passages with fewer first-round assignments in those states than the benchmark wants."""
    return passages.filter(_is_short(benchmark, *states))


def _is_short(benchmark: Benchmark, *states: str) -> Q:
    counted = _assignments().first_round().filter(state__in=states).values("version").annotate(n=Count("pk"))
    return Q(LessThan(Coalesce(Subquery(counted.values("n")), 0), benchmark.readers_per_passage))


def record_shown(viewer: User | None, version_pks: Iterable[int], trope_pk: int | None = None) -> None:
    """Record that the viewer has seen outcomes on these passages, so that they are never given them to read.

    Call this before showing others' outcomes.
    """
    if viewer is not None:
        showings = (Showing(person=viewer, version_id=pk, trope_id=trope_pk) for pk in version_pks)
        Showing.objects.bulk_create(showings, ignore_conflicts=True)


def give_up(person: User, passage: Passage) -> None:
    """Open a passage early, at the price of whatever the person owes on it or could be asked."""
    give_up_many(person, passage.benchmark, Passage.objects.filter(pk=passage.pk))


def closed_passages(viewer: User, benchmark: Benchmark) -> QuerySet[Passage]:
    """Return the passages that are closed to the viewer, wholly or by a drill."""
    return benchmark.passages.exclude(pk__in=wholly_open_passages(viewer, benchmark))


@transaction.atomic
def give_up_many(person: User, benchmark: Benchmark, passages: QuerySet[Passage]) -> int:
    """Open early those of the passages that are closed to the person, and return their number."""
    _lock(passages)
    closed = dict(closed_passages(person, benchmark).filter(pk__in=passages).values_list("basis", "key"))
    for item in owed_drill_items(person, benchmark).filter(version__in=closed):
        given_up = {"state": Assignment.State.GIVEN_UP, "round": item.round, "reader": person}
        item.assignments.create(benchmark=benchmark, version_id=item.version_id, **given_up)
    mine = Assignment.objects.filter(version__in=closed, reader=person)
    (mine.in_hand() | mine.open_looks()).give_back(Assignment.State.GIVEN_UP)
    record_shown(person, closed)
    for key in closed.values():
        audit.record(person, "passage.early_look", benchmark=benchmark.slug, passage=key)
    return len(closed)


def lock_passage(version_pk: int) -> None:
    """Until the transaction ends, be the only one to change who has finished this passage."""
    _lock(Passage.objects.filter(versions=version_pk))


def _lock(passages: QuerySet[Passage]) -> None:
    if connection.features.has_select_for_update:  # on SQLite the transaction has locked everything
        list(passages.select_for_update(no_key=True, of=["self"]).order_by("pk").values_list("pk"))


def _has_no_turn(person: User) -> Q:
    """Match the passages on which the person has not used their turn. An expired turn can be taken again."""
    turns = Assignment.objects.filter(reader=person, round=FIRST_ROUND, state__in=SPENT)
    return ~Q(basis__in=turns.values("version"))


def _assignments() -> AssignmentQuerySet:
    return Assignment.objects.filter(version=OuterRef("basis"))
