"""A passage's readings and gold, side by side."""

from dataclasses import dataclass

from annotation.adjudication.standing import Standing
from annotation.gold.labels import choice_of
from annotation.gold.models import Decision
from annotation.labeling.models import Reading
from vocabulary.entries import Entry
from vocabulary.snapshot import Vocabulary


@dataclass(frozen=True)
class Line:
    entry: Entry
    label: str
    said: list[str]  # by each reader
    gold: str  # empty while there is none
    is_disputed: bool
    reason: str


def compare(standing: Standing, vocabulary: Vocabulary) -> list[Line]:
    """A line for each uncut trope that anyone marked or ruled on: disputed ones, then present ones."""
    gold = standing.gold
    sources = [reading.labels for reading in standing.readings] + ([gold.labels] if gold else [])
    keys = {key for labels in sources for key in (*labels.present, *labels.distractors)}
    decisions = Decision.objects.filter(ruling__version=standing.passage.basis_pk).order_by("ruling__number")
    reasons = dict(decisions.values_list("trope__key", "reason"))

    def line(key: str) -> Line:
        is_disputed = bool(gold and key in gold.disputed)
        return Line(
            entry=vocabulary.entries[key],
            label=vocabulary.label(key),
            said=[choice_of(reading.labels.cell(key)) for reading in standing.readings],
            gold=choice_of(gold.labels.cell(key)) if gold and not is_disputed else "",
            is_disputed=is_disputed,
            reason=reasons.get(key, "") if gold and key in gold.adjudicated else "",
        )

    lines = [
        line(key) for key in keys.union(gold.adjudicated if gold else ()) if vocabulary.entries[key].is_active
    ]
    present = gold.labels.present if gold else {}
    return sorted(lines, key=lambda line: (not line.is_disputed, line.entry.id not in present, line.label))


def notes_on(standing: Standing) -> list[tuple[int, str]]:
    """Each note with its reader's number. Names stay hidden, so that a decision is about the passage."""
    notes = dict(
        Reading.objects.filter(pk__in=[read.pk for read in standing.readings]).values_list("pk", "note")
    )
    return [(number, notes[read.pk]) for number, read in enumerate(standing.readings, 1) if notes[read.pk]]
