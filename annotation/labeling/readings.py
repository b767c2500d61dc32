"""Storing first-pass readings, and loading them as they count today."""

from collections import defaultdict
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from annotation.gold.labels import Cell, Cells, Labels
from annotation.gold.loading import group_cells
from annotation.gold.scope import Interpreter
from annotation.labeling.models import Assignment, Mark, Reading
from annotation.passages.models import Passage
from tropebench.errors import Conflict
from vocabulary.snapshot import Vocabulary, vocabulary_of


@dataclass(frozen=True)
class Submission:
    revision: int  # of the vocabulary that was on the reader's screen
    cells: Cells
    note: str = ""
    hint_opened: bool = False


@dataclass(frozen=True)
class Read:
    pk: int
    reader_pk: int
    is_imported: bool
    labels: Labels


@transaction.atomic
def submit(assignment: Assignment, submission: Submission) -> None:
    """Sending the same reading twice stores it once."""
    vocabulary = vocabulary_of(assignment.benchmark)
    still_open = Assignment.objects.filter(pk=assignment.pk, state=Assignment.State.OPEN)
    if not still_open.update(state=Assignment.State.DONE):
        _check_is_repeat(assignment, submission)
        return
    reading = Reading.objects.create(
        version_id=assignment.version_id,
        reader_id=assignment.reader_id,
        revision=submission.revision,
        is_whole=True,
        note=submission.note,
        hint_opened=submission.hint_opened,
        submitted_at=timezone.now(),
    )
    Mark.objects.bulk_create(marks_for(reading, submission.cells, vocabulary))


def marks_for(reading: Reading, cells: Cells, vocabulary: Vocabulary) -> list[Mark]:
    return [
        Mark(reading=reading, trope_id=vocabulary.pks[key], state=cell.state, play=cell.play)
        for key, cell in cells.items()
    ]


def load_readings(passages: QuerySet[Passage], vocabulary: Vocabulary) -> defaultdict[int, list[Read]]:
    """The first passes on each passage's basis, oldest first."""
    readings = Reading.objects.first_passes().filter(version__in=passages.values("basis"))
    # Readings before their marks: one that is committed between the two queries is then missed whole.
    columns = ("pk", "version", "reader", "revision", "is_whole", "is_imported")
    rows = list(readings.order_by("pk").values_list(*columns))
    marks = Mark.objects.filter(reading__in=readings).values_list("reading", "trope", "state", "play")
    cells = group_cells(marks, vocabulary)

    interpreter = Interpreter(vocabulary)
    loaded: defaultdict[int, list[Read]] = defaultdict(list)
    for pk, version, reader, revision, is_whole, is_imported in rows:
        loaded[version].append(
            Read(pk, reader, is_imported, interpreter.labels(cells[pk], revision, is_whole))
        )
    return loaded


def _check_is_repeat(assignment: Assignment, submission: Submission) -> None:
    mine = Reading.objects.first_passes().filter(version=assignment.version_id, reader=assignment.reader_id)
    if (earlier := mine.first()) is None:
        raise Conflict("You have skipped or given up this passage, so these labels were not saved.")
    marks = earlier.marks.values_list("trope__key", "state", "play")
    if {key: Cell(state, play) for key, state, play in marks} != submission.cells:
        raise Conflict("You have already submitted this passage with other labels. The first reading stands.")
