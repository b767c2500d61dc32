"""Where each passage stands: its readings, and the gold that follows from them and the rulings."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from django.db.models import QuerySet

from annotation.gold.deriving import Gold, Opinion, Ruled, derive
from annotation.gold.labels import Labels
from annotation.gold.loading import load_rulings
from annotation.labeling.blindness import closed_cells, open_passages
from annotation.labeling.models import Reading
from annotation.labeling.readings import Read, load, load_readings
from annotation.labeling.second_look import Looks, load_looks
from annotation.passages.models import Passage
from tropebench.accounts.models import User
from vocabulary.models import Benchmark
from vocabulary.snapshot import Vocabulary, vocabulary_of


@dataclass(frozen=True)
class Standing:
    passage: Passage
    readings: list[Read]
    looks: Looks
    rulings: list[Ruled]
    gold: Gold | None
    drilled: dict[str, list[bool]] = field(default_factory=dict)  # the two answers, for each drilled trope
    hidden: frozenset[str] = frozenset()  # tropes on which the viewer owes a drill's answer

    @property
    def is_dropped(self) -> bool:
        return any(ruling.drops for ruling in self.rulings)

    @property
    def is_disputed(self) -> bool:
        return bool(self.gold and self.gold.disputed) and not self.is_dropped

    @property
    def is_settled(self) -> bool:
        return bool(self.gold and not self.gold.disputed) and not self.is_dropped

    def without(self, keys: frozenset[str]) -> "Standing":
        gold = self.gold
        if gold:
            labels, disputed, adjudicated = (
                gold.labels.without(keys),
                gold.disputed - keys,
                gold.adjudicated - keys,
            )
            gold = replace(gold, labels=labels, disputed=disputed, adjudicated=adjudicated)
        answers = {reader: labels.without(keys) for reader, labels in self.looks.answers.items()}
        return replace(
            self,
            readings=[replace(read, labels=read.labels.without(keys)) for read in self.readings],
            looks=replace(self.looks, answers=answers),
            gold=gold,
            drilled={key: said for key, said in self.drilled.items() if key not in keys},
            hidden=keys,
        )


def visible_standings(viewer: User | None, benchmark: Benchmark, **lookups: object) -> list[Standing]:
    """The passages that are open to the viewer, less any trope that a drill closes."""
    return masked(standings(benchmark, open_passages(viewer, benchmark).filter(**lookups)), viewer, benchmark)


def masked(found: list[Standing], viewer: User | None, benchmark: Benchmark) -> list[Standing]:
    hidden = closed_cells(viewer, benchmark)
    return [s.without(hidden[pk]) if (pk := s.passage.basis_pk) in hidden else s for s in found]


def standings(benchmark: Benchmark, passages: QuerySet[Passage], provisional: bool = False) -> list[Standing]:
    """With no regard to blindness. `provisional` takes whatever readings there are as enough."""
    vocabulary = vocabulary_of(benchmark)
    listed = list(passages.order_by("pk"))
    readings, looks = load_readings(passages, vocabulary), load_looks(passages, vocabulary)
    rulings, drills = load_rulings(passages, vocabulary), _drilled(passages, vocabulary)

    def standing(passage: Passage) -> Standing:
        pk = passage.basis_pk
        read, look, ruled, drilled = readings[pk], looks[pk], rulings[pk], drills[pk]
        is_finished = provisional or (len(read) >= benchmark.readers_per_passage and not look.is_owed)
        opinions = [Opinion(r.labels, look.answers.get(r.reader_pk)) for r in read if is_finished]
        return Standing(passage, read, look, ruled, derive(opinions, drilled, ruled, vocabulary), drilled)

    return [standing(passage) for passage in listed]


def _drilled(passages: QuerySet[Passage], vocabulary: Vocabulary) -> defaultdict[int, dict[str, list[bool]]]:
    kinds = [Reading.Kind.DRILL, Reading.Kind.CORRECTION]
    answers = Reading.objects.standing().filter(kind__in=kinds, version__in=passages.values("basis"))
    drilled: defaultdict[int, dict[str, list[bool]]] = defaultdict(dict)
    for pk, reads in load(answers, vocabulary).items():
        said: list[Labels] = [read.labels for read in reads]
        for key in {key for labels in said for key in labels.asked}:
            # One answer alone is still blind, and is shown to nobody.
            if len(both := [key in labels.present for labels in said if key in labels.asked]) > 1:
                drilled[pk][key] = both
    return drilled
