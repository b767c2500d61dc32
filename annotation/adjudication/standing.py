"""Where each passage stands: its readings, and the gold that follows from them and the rulings."""

from dataclasses import dataclass

from django.db.models import QuerySet

from annotation.gold.deriving import Gold, Ruled, derive
from annotation.gold.loading import load_rulings
from annotation.labeling.readings import Read, load_readings
from annotation.passages.models import Passage
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


@dataclass(frozen=True)
class Standing:
    passage: Passage
    readings: list[Read]
    rulings: list[Ruled]
    gold: Gold | None

    @property
    def is_disputed(self) -> bool:
        return bool(self.gold and self.gold.disputed)

    @property
    def is_settled(self) -> bool:
        return bool(self.gold and not self.gold.disputed)


def standings(benchmark: Benchmark, passages: QuerySet[Passage]) -> list[Standing]:
    """For a person, `passages` must come from `blindness.open_passages`."""
    vocabulary = vocabulary_of(benchmark)
    listed = list(passages.order_by("pk"))
    readings = load_readings(passages, vocabulary)
    rulings = load_rulings(passages, vocabulary)

    def standing(passage: Passage) -> Standing:
        read, ruled = readings[passage.basis_pk], rulings[passage.basis_pk]
        labels = [reading.labels for reading in read]
        return Standing(
            passage, read, ruled, derive(labels, ruled, benchmark.readers_per_passage, vocabulary)
        )

    return [standing(passage) for passage in listed]
