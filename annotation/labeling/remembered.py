"""Readings as they count today, kept in memory between requests for the pages that need all of them.

A reading is never edited, so what it says changes only with the vocabulary.
"""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from annotation.labeling.models import Reading, ReadingQuerySet
from annotation.labeling.readings import Read, load
from vocabulary.snapshot import Vocabulary

FEW = 500  # new readings, which are worth asking for by number


@dataclass
class _Memory:
    reads: dict[int, tuple[int, Read]] = field(default_factory=dict)  # by number, with the passage version
    newest: tuple[int, datetime] | None = None


@lru_cache(maxsize=4)
def _memory_for(vocabulary: Vocabulary) -> _Memory:
    return _Memory()


def recall(readings: ReadingQuerySet, vocabulary: Vocabulary) -> dict[int, list[Read]]:
    """Return what `load` would, interpreting only the readings that this process has not met before."""
    memory = _memory_for(vocabulary)
    stamps = Reading.objects.order_by("pk").values_list("pk", "submitted_at")
    # Numbers are used again after a rollback or a restore, and then the newest one known has gone or changed.
    if memory.newest and stamps.filter(pk=memory.newest[0]).first() != memory.newest:
        memory.reads = {}
    known, wanted = memory.reads, sorted(readings.values_list("pk", flat=True))
    if new := [pk for pk in wanted if pk not in known]:
        loaded = load(readings if len(new) > FEW else Reading.objects.filter(pk__in=new), vocabulary)
        known.update({read.pk: (version, read) for version, reads in loaded.items() for read in reads})
        memory.newest = stamps.last()
    found: dict[int, list[Read]] = {}
    for version, read in filter(None, map(known.get, wanted)):
        found.setdefault(version, []).append(read)
    return found
