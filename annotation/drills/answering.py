"""A reader's answers in a drill. Nothing is held: each is saved as it is given."""

from django.db import transaction
from django.db.models import Q

from annotation.gold.labels import CHOICES, State
from annotation.gold.models import Decision
from annotation.labeling.assignment import lowest_free
from annotation.labeling.blindness import lock_passage, open_passages, owed_drill_items
from annotation.labeling.models import Assignment, DrillItem, DrillItemQuerySet, Mark, Reading
from annotation.labeling.readings import Submission, store
from annotation.practice.course import Course
from tropebench.accounts.models import User
from tropebench.errors import Conflict
from vocabulary.models import Benchmark


def items_for(reader: User, benchmark: Benchmark) -> DrillItemQuerySet:
    """A passage on which they owe a second look waits for that."""
    items = owed_drill_items(reader, benchmark)
    course = Course(benchmark, reader)
    if not items.exists() or (course.needs_pass and not course.is_admitted()):
        return items.none()
    return items.filter(version__in=open_passages(reader, benchmark).values("basis")).order_by("pk")


@transaction.atomic
def answer(item: DrillItem, reader: User, benchmark: Benchmark, is_present: bool) -> None:
    """An answer can be changed until the other reader's is in."""
    lock_passage(item.version_id)
    trope, cell = item.drill.trope, CHOICES["present" if is_present else "absent"]
    done = {one.reader_id: one for one in item.assignments.filter(state=Assignment.State.DONE)}
    if mine := done.get(reader.pk):
        if mine.readings.standing().filter(marks__state=cell.state).exists():
            return
        if len(done) > 1:
            raise Conflict("The other reader has answered too, so your first answer stands.")
        mine.readings.set_aside("Changed by its reader")
        item.assignments.filter(pk=mine.pk).update(state=Assignment.State.REOPENED)
    elif items_for(reader, benchmark).filter(pk=item.pk).exists():
        slot = lowest_free(one.slot for one in done.values())
        mine = item.assignments.create(
            benchmark=benchmark, version_id=item.version_id, round=item.round, reader=reader, slot=slot
        )
    else:
        raise Conflict("That passage no longer needs an answer: it has its two, or the drill has ended.")
    kind = Reading.Kind.CORRECTION if _has_been_shown(reader, item) else Reading.Kind.DRILL
    store(mine, Submission(benchmark.revision, {trope.key: cell}), kind)


def _has_been_shown(reader: User, item: DrillItem) -> bool:
    """That someone marked the trope here. Such an answer can correct the gold, but is no test of the rule."""
    version, trope = item.version, item.drill.trope
    positive = {"trope": trope, "state": State.PRESENT}
    by_others = Mark.objects.filter(reading__version=version, **positive).exclude(reading__reader=reader)
    looks = version.assignments.filter(reader=reader, look__isnull=False).values_list("listed", flat=True)
    first_marks = by_others.filter(reading__kind=Reading.Kind.FIRST)
    if any(trope.key in listed for listed in looks) and first_marks.exists():
        return True
    if not version.showings.filter(Q(trope=None) | Q(trope=trope), person=reader).exists():
        return False
    earlier = Mark.objects.filter(reading__version=version, **positive).exclude(
        reading__assignment__item=item
    )
    return earlier.exists() or Decision.objects.filter(ruling__version=version, **positive).exists()
