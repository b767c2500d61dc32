"""A reader's answers in a drill or a recheck. Nothing is held: each is saved as it is given."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from annotation.gold.labels import CHOICES
from annotation.gold.models import Ruling
from annotation.labeling.assignment import lowest_free
from annotation.labeling.blindness import lock_passage, open_passages, owed_drill_items, record_shown
from annotation.labeling.models import Assignment, DrillItem, DrillItemQuerySet, Reading
from annotation.labeling.readings import Submission, store
from annotation.practice.course import Course
from tropebench.accounts.models import User
from tropebench.errors import Conflict
from vocabulary.models import Benchmark

UNDO_WITHIN = timedelta(minutes=10)


def items_for(reader: User, benchmark: Benchmark) -> DrillItemQuerySet:
    """Return the questions from drills and rechecks that the reader can answer now.

    A question waits until the reader is through with the passage, since it would prime their reading.
    Imported gold is the exception: it needs no reading, so its recheck does not wait for one to be made.
    """
    items = owed_drill_items(reader, benchmark)
    course = Course(benchmark, reader)
    if not items.exists() or (course.needs_pass and not course.is_admitted()):
        return items.none()
    theirs = benchmark.assignments.filter(reader=reader)
    imported = Ruling.objects.filter(is_whole=True, undone_by=None)
    imported = imported.exclude(version__in=(theirs.in_hand() | theirs.open_looks()).values("version"))
    return items.filter(
        Q(version__in=open_passages(reader, benchmark).values("basis"))
        | Q(version__in=imported.values("version"), drill__recheck__isnull=False)
    ).order_by("pk")


def answer(item: DrillItem, reader: User, benchmark: Benchmark, is_present: bool, revision: int = 0) -> None:
    """Store a reader's yes or no to one question.

    An answer can be changed until the other reader's is in; after that, only as the reader's last act.
    `revision` is that of the vocabulary which the reader had before them, if it is not today's.
    """
    answer_all({item: is_present}, reader, benchmark, revision)


@transaction.atomic
def answer_all(said: Mapping[DrillItem, bool], reader: User, benchmark: Benchmark, revision: int = 0) -> None:
    """Store all of the answers or none, asking only once which questions the reader owes."""
    for version in sorted({item.version_id for item in said}):
        lock_passage(version)
    owed = items_for(reader, benchmark).filter(pk__in=[item.pk for item in said]).values_list("pk", flat=True)
    passages = {item.version.passage_id for item in said}
    opened = set(open_passages(reader, benchmark).filter(pk__in=passages).values_list("pk", flat=True))
    for item, is_present in said.items():
        if item.pk in owed and item.drill.recheck_id and item.version.passage_id not in opened:
            record_shown(reader, [item.version_id], item.drill.trope_id)  # so they are never given it to read
        _store(item, reader, benchmark, is_present, item.pk in owed, revision or benchmark.revision)


def _store(
    item: DrillItem, reader: User, benchmark: Benchmark, is_present: bool, is_owed: bool, revision: int
) -> None:
    trope, cell = item.drill.trope, CHOICES["present" if is_present else "absent"]
    done = {one.reader_id: one for one in item.assignments.filter(state=Assignment.State.DONE)}
    if mine := done.get(reader.pk):
        if mine.readings.standing().filter(marks__state=cell.state).exists():
            return
        if len(done) > 1 and not _may_be_undone(mine):
            raise Conflict("The other reader has answered too, so your first answer stands.")
        mine.readings.set_aside("Changed by its reader")
        item.assignments.filter(pk=mine.pk).update(state=Assignment.State.REOPENED)
    elif is_owed:
        slot = lowest_free(one.slot for one in done.values())
        mine = item.assignments.create(
            benchmark=benchmark, version_id=item.version_id, round=item.round, reader=reader, slot=slot
        )
    else:
        raise Conflict("That question no longer needs an answer: it has its two, or has been called off.")
    store(mine, Submission(revision, {trope.key: cell}), _kind_of_answer(reader, item))


def _may_be_undone(mine: Assignment) -> bool:
    """Say whether an answer may still be changed, though both readers have answered.

    A slip can be mended at once, by whoever answered second and has seen nothing of the outcome since.
    """
    assert mine.item is not None
    answers = Reading.objects.standing().filter(assignment__item__isnull=False).order_by("pk")
    latest = answers.filter(Q(reader=mine.reader_id) | Q(assignment__item=mine.item)).last()
    if (
        latest is None
        or latest.assignment_id != mine.pk
        or latest.submitted_at < timezone.now() - UNDO_WITHIN
    ):
        return False
    return not mine.version.showings.filter(person=mine.reader_id, at__gte=latest.submitted_at).exists()


def _kind_of_answer(reader: User, item: DrillItem) -> str:
    if item.drill.recheck_id:
        return Reading.Kind.RECHECK
    shown = item.version.showings.filter(Q(trope=None) | Q(trope=item.drill.trope), person=reader)
    return Reading.Kind.CORRECTION if shown.exists() else Reading.Kind.DRILL
