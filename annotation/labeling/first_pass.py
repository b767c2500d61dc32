"""Submitting a first pass, and taking it back."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from annotation.labeling.assignment import hold_ends
from annotation.labeling.blindness import lock_passage
from annotation.labeling.models import Assignment, AssignmentQuerySet, Reading, Showing
from annotation.labeling.readings import Submission, store
from annotation.labeling.second_look import open_second_look
from tropebench.errors import Conflict


@transaction.atomic
def submit(assignment: Assignment, submission: Submission) -> None:
    lock_passage(assignment.version_id)  # so that of two last readers, the later sees the earlier
    store(assignment, submission, Reading.Kind.FIRST)
    open_second_look(assignment.benchmark, assignment.version)


def reopenable(assignments: AssignmentQuerySet) -> AssignmentQuerySet:
    """Those whose reader is still alone on the passage, and has been shown nothing of it."""
    on_passage = Reading.objects.first_passes().filter(version=OuterRef("version"))
    return assignments.first_round().filter(
        Exists(on_passage.filter(assignment=OuterRef("pk"))),
        ~Exists(on_passage.exclude(reader=OuterRef("reader"))),
        ~Exists(Showing.objects.filter(version=OuterRef("version"), person=OuterRef("reader"))),
        state=Assignment.State.DONE,
        version__basis_of__isnull=False,
    )


@transaction.atomic
def reopen(assignment: Assignment) -> None:
    """The reading stops counting until it is submitted again."""
    lock_passage(assignment.version_id)
    assignment.refresh_from_db(fields=["state"])
    if assignment.state in Assignment.IN_HAND:
        return
    own = Assignment.objects.filter(pk=assignment.pk)
    if not reopenable(own).exists():
        raise Conflict(
            "This reading is final: another reader's is in, or you have seen the passage's labels."
        )
    own.update(state=Assignment.State.REOPENED, expires_at=hold_ends(assignment.benchmark))
    assignment.readings.set_aside("Reopened by its reader")
