"""Where each passage stands: its readings, and the gold that follows from them and the rulings."""

from dataclasses import dataclass

from django.db.models import QuerySet

from annotation.gold.deriving import Gold, Opinion, Ruled, derive
from annotation.gold.loading import load_rulings
from annotation.labeling.readings import Read, load_readings
from annotation.labeling.second_look import Looks, load_looks
from annotation.passages.models import Passage
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


@dataclass(frozen=True)
class Standing:
    passage: Passage
    readings: list[Read]
    looks: Looks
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
    looks = load_looks(passages, vocabulary)
    rulings = load_rulings(passages, vocabulary)

    def standing(passage: Passage) -> Standing:
        read, look, ruled = readings[passage.basis_pk], looks[passage.basis_pk], rulings[passage.basis_pk]
        is_finished = len(read) >= benchmark.readers_per_passage and not look.is_owed
        opinions = [Opinion(r.labels, look.answers.get(r.reader_pk)) for r in read if is_finished]
        return Standing(passage, read, look, ruled, derive(opinions, ruled, vocabulary))

    return [standing(passage) for passage in listed]
