"""The readings behind the figures, as one viewer may see them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from django.db.models import Exists, F, OuterRef

from annotation.agreement.drilled import Counted, count_drills
from annotation.gold.labels import Labels, State
from annotation.labeling.blindness import closed_cells, open_passages
from annotation.labeling.models import Reading
from annotation.labeling.readings import Read
from annotation.labeling.remembered import recall
from annotation.passages.models import Passage, Split
from tropebench.accounts.models import User
from vocabulary.models import Benchmark
from vocabulary.snapshot import Vocabulary

OVERLOOKED, DISPUTED, UNCLASSED = "overlooked", "disputed", "unclassed"


@dataclass(slots=True)  # not frozen, which would triple the time to make ten thousand
class Pairing:
    """A passage with two first passes or more."""

    version: int
    source: str
    last_reading: int
    labels: dict[int, Labels]  # by reader


@dataclass(frozen=True)
class Disagreement:
    version: int
    key: str
    kind: str
    # For each reader who had not marked it and was asked again: whether they accepted it.
    accepted: dict[int, bool] = field(default_factory=dict)


class Evidence:
    def __init__(
        self, benchmark: Benchmark, viewer: User | None, vocabulary: Vocabulary, without_authors: bool = False
    ) -> None:
        self.benchmark, self.viewer, self.vocabulary = benchmark, viewer, vocabulary
        visible = open_passages(viewer, benchmark).exclude(split=Split.PRACTICE)
        self.sources: dict[int, str] = dict(visible.order_by("pk").values_list("basis", "source"))
        self.hidden = closed_cells(viewer, benchmark)
        # Filtered here and not in SQL, which would work out what is open once for every query.
        of_a_basis = Exists(Passage.every.filter(benchmark=benchmark, basis=OuterRef("version")))
        self._readings = Reading.objects.standing().filter(of_a_basis)
        if without_authors:
            own = self._readings.filter(version__passage__written_by=F("reader"))
            self._readings = self._readings.exclude(pk__in=own.values("pk"))

    @cached_property
    def _first_passes(self) -> dict[int, list[Read]]:
        return recall(self._readings.filter(kind=Reading.Kind.FIRST), self.vocabulary)

    def _masked(self, version: int, read: Read) -> Labels:
        return read.labels.without(self.hidden[version]) if version in self.hidden else read.labels

    @cached_property
    def pairings(self) -> list[Pairing]:
        """Return the passages with two first passes or more, in the order in which they were finished."""
        found = [
            Pairing(pk, self.sources[pk], reads[-1].pk, {read.reader_pk: read.labels for read in reads})
            for pk, reads in self._first_passes.items()
            if len(reads) > 1 and pk in self.sources
        ]
        for pairing in (pairing for pairing in found if pairing.version in self.hidden):
            reads = self._first_passes[pairing.version]
            pairing.labels = {read.reader_pk: self._masked(pairing.version, read) for read in reads}
        return sorted(found, key=attrgetter("last_reading"))

    def every_reading(self) -> Iterator[tuple[int, list[Labels]]]:
        """Yield each passage version with its first passes, paired or not, leaving out practice.

        The viewer's own readings of closed passages are included, since a lone owner has only those.
        """
        practice = set(self.benchmark.passages.filter(split=Split.PRACTICE).values_list("basis", flat=True))
        viewer = self.viewer.pk if self.viewer else None
        for pk, reads in self._first_passes.items():
            shown = [self._masked(pk, r) for r in reads if pk in self.sources or r.reader_pk == viewer]
            if shown and pk not in practice:
                yield pk, shown

    @cached_property
    def drills(self) -> dict[str, Counted]:
        def is_open(version: int, key: str) -> bool:
            return version in self.sources and key not in self.hidden.get(version, ())

        return count_drills(self._readings, self.vocabulary, is_open)

    @property
    def drilled(self) -> dict[str, dict[int, dict[int, Labels]]]:
        """Return the answers that count toward each drill's kappa, by trope, passage and reader."""
        return {key: counted.answers for key, counted in self.drills.items()}

    @cached_property
    def looks(self) -> dict[tuple[int, int], set[str]]:
        """Return the tropes accepted in each second look, by passage version and reader."""
        answered, vocabulary = self._readings.filter(kind=Reading.Kind.SECOND_LOOK), self.vocabulary
        survivors = {pk: vocabulary.survivor(key) for pk, key in vocabulary.keys.items()}
        looks: dict[tuple[int, int], set[str]] = {}
        for pk, reader, trope, state in answered.values_list(
            "version", "reader", "marks__trope", "marks__state"
        ):
            accepted = looks.setdefault((pk, reader), set())
            if state == State.PRESENT and trope in survivors:
                accepted.add(survivors[trope])
        return looks

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return [found for pairing in self.pairings for found in self._disagreements_on(pairing)]

    def classed(self) -> Iterator[Disagreement]:
        """Yield the disagreements on passages with a second look, since only those can have a class."""
        looked_at = {version for version, _ in self.looks}
        for pairing in (pairing for pairing in self.pairings if pairing.version in looked_at):
            yield from self._disagreements_on(pairing)

    def _disagreements_on(self, pairing: Pairing) -> Iterator[Disagreement]:
        readings = pairing.labels.items()
        for key in {key for _, labels in readings for key in labels.present}:
            missed = [pk for pk, labels in readings if key not in labels.present and key in labels.asked]
            if missed and self.vocabulary.entries[key].is_active:
                looks = ((reader, self.looks.get((pairing.version, reader))) for reader in missed)
                accepted = {reader: key in look for reader, look in looks if look is not None}
                yield Disagreement(pairing.version, key, _kind(accepted, len(missed)), accepted)


def _kind(accepted: dict[int, bool], missed: int) -> str:
    if not all(accepted.values()):
        return DISPUTED
    return OVERLOOKED if len(accepted) == missed else UNCLASSED
