"""What a person may see. Every page, figure and download takes its passages from `open_passages`.

A passage is closed to a person while they owe, or could still claim, a reading of it. No role
changes that. The viewer None is the command line, which is trusted.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThan

from annotation.labeling.models import FIRST_ROUND, Assignment, Showing
from annotation.passages.models import Passage, Split
from tropebench.accounts import audit
from tropebench.accounts.models import User
from vocabulary.models import Benchmark


def open_passages(viewer: User | None, benchmark: Benchmark) -> QuerySet[Passage]:
    """The passages on which the viewer may see others' labels, the gold and models' answers."""
    if viewer is None:
        return benchmark.passages.all()
    closed = Q(Exists(_first_round().filter(reader=viewer, state=Assignment.State.OPEN)))
    if is_on_team(viewer, benchmark):
        # Finished readings, not taken slots: a slot comes free again if its holder skips.
        unfinished = short_of_readers(unread_by(viewer, benchmark), benchmark, Assignment.State.DONE)
        closed |= Q(pk__in=unfinished.values("pk"))
    return benchmark.passages.exclude(closed)


def is_open(viewer: User | None, passage: Passage) -> bool:
    return open_passages(viewer, passage.benchmark).filter(pk=passage.pk).exists()


def is_on_team(person: User, benchmark: Benchmark) -> bool:
    return person.is_annotator and benchmark.annotators.filter(pk=person.pk).exists()


def unread_by(person: User, benchmark: Benchmark) -> QuerySet[Passage]:
    """The passages that the person could still read blind."""
    return benchmark.passages.exclude(split=Split.PRACTICE).filter(
        ~Exists(_first_round().filter(reader=person)),
        ~Exists(Showing.objects.filter(version=OuterRef("basis"), person=person)),
    )


def short_of_readers(passages: QuerySet[Passage], benchmark: Benchmark, *states: str) -> QuerySet[Passage]:
    """The passages with fewer first-round assignments in those states than the benchmark wants."""
    counted = _first_round().filter(state__in=states).values("version").annotate(n=Count("pk")).values("n")
    return passages.filter(LessThan(Coalesce(Subquery(counted), 0), benchmark.readers_per_passage))


def record_shown(viewer: User | None, version_pks: Iterable[int]) -> None:
    """Call this before showing outcomes, so that the viewer is never asked to read those passages."""
    if viewer is not None:
        showings = (Showing(person=viewer, version_id=pk) for pk in version_pks)
        Showing.objects.bulk_create(showings, ignore_conflicts=True)


@transaction.atomic
def give_up(person: User, passage: Passage) -> None:
    """Open a passage early, at the price of never reading it."""
    if is_open(person, passage):
        return
    given_up = {"state": Assignment.State.GIVEN_UP, "slot": None}
    mine, _ = Assignment.objects.get_or_create(
        benchmark=passage.benchmark,
        version=passage.basis,
        round=FIRST_ROUND,
        reader=person,
        defaults=given_up,
    )
    Assignment.objects.filter(pk=mine.pk, state=Assignment.State.OPEN).update(**given_up)
    audit.record(person, "passage.early_look", benchmark=passage.benchmark.slug, passage=passage.key)


def _first_round() -> QuerySet[Assignment]:
    return Assignment.objects.filter(version=OuterRef("basis"), round=FIRST_ROUND)
