"""When a reader stops, or their work cannot be trusted."""

from collections.abc import Iterable

from django.db import transaction

from annotation.labeling.models import Assignment, AssignmentQuerySet, Reading
from annotation.labeling.second_look import void_looks
from tropebench.accounts import audit
from tropebench.accounts.models import User
from vocabulary.benchmarks import lock
from vocabulary.models import Benchmark


@transaction.atomic
def set_benchmarks(person: User, benchmarks: Iterable[Benchmark]) -> None:
    """Put a person on exactly these benchmarks. What they can no longer finish goes back."""
    person.benchmarks.set(benchmarks)
    theirs = person.assignments.all()
    _release(
        theirs.exclude(benchmark__annotators=person) if person.is_active and person.is_annotator else theirs
    )


@transaction.atomic
def release_unfinished(benchmark: Benchmark, reader: User, by: User | None) -> None:
    """Return the passage that a reader holds to the queue, and waive their second looks."""
    _release(benchmark.assignments.filter(reader=reader))
    audit.record(by, "reader.released", benchmark=benchmark.slug, reader=reader.username)


def waive_looks(benchmark: Benchmark) -> None:
    benchmark.assignments.owed_looks().give_back(Assignment.State.WAIVED)


@transaction.atomic
def set_aside(benchmark: Benchmark, reader: User, reason: str, by: User | None) -> int:
    """Stop counting all that a reader has done, and have those passages read again by someone else."""
    lock(benchmark)
    theirs = benchmark.assignments.filter(reader=reader)
    _release(theirs)
    done = theirs.first_round().filter(state=Assignment.State.DONE)
    readings = Reading.objects.first_passes().filter(reader=reader, version__in=done.values("version"))
    void_looks(list(readings.values_list("version", flat=True)))
    number = readings.set_aside(reason)
    drilled = theirs.filter(item__isnull=False, state=Assignment.State.DONE)
    Reading.objects.filter(assignment__in=drilled).set_aside(reason)
    (done | drilled).give_back(Assignment.State.SET_ASIDE, reason)
    details = {"benchmark": benchmark.slug, "reader": reader.username, "readings": number, "reason": reason}
    audit.record(by, "reader.set_aside", **details)
    return number


def _release(assignments: AssignmentQuerySet) -> None:
    assignments.in_hand().give_back(Assignment.State.EXPIRED)
    assignments.owed_looks().give_back(Assignment.State.WAIVED)
