"""The second look, which tells "did not think of it" from "disagree".

Each reader is asked about what only a partner picked, hidden among decoys. First passes stay as submitted.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from annotation.gold.labels import Labels
from annotation.labeling.decoys import choose_decoys
from annotation.labeling.models import Assignment, Reading, SecondLook
from annotation.labeling.readings import Submission, load, store
from annotation.passages.models import Passage, PassageVersion
from tropebench.accounts.models import User
from tropebench.errors import Conflict
from vocabulary.models import Benchmark
from vocabulary.snapshot import Vocabulary, vocabulary_of


@dataclass
class Looks:
    """Where one passage's second look stands."""

    is_owed: bool = False
    answers: dict[int, Labels] = field(default_factory=dict)  # by reader


def open_second_look(benchmark: Benchmark, version: PassageVersion) -> None:
    """If the passage now has all its first passes. Call this with the passage locked."""
    first_passes = version.readings.first_passes()
    if not benchmark.second_look or first_passes.count() < max(2, benchmark.readers_per_passage):
        return
    vocabulary, rng = vocabulary_of(benchmark), SystemRandom()
    reads = load(first_passes, vocabulary)[version.pk]
    able = benchmark.annotators.filter(is_active=True, is_annotator=True)
    blind = set(able.exclude(pk__in=version.showings.values("person")).values_list("pk", flat=True))
    picked = {key for read in reads for key in read.labels.present if vocabulary.entries[key].is_active}
    unpicked = {
        read.reader_pk: sorted(picked - set(read.labels.present))
        for read in reads
        if read.reader_pk in blind and not read.is_imported
    }
    if not unpicked or version.second_looks.filter(voided_at=None).exists():
        return

    proposed = (key for read in reads for key in read.labels.distractors)
    most = max(len(picked) - len(picked.intersection(read.labels.present)) for read in reads)
    decoys = choose_decoys(vocabulary, version.body.text, picked, proposed, most, rng)
    look, passage = SecondLook.objects.create(version=version, decoys=decoys), version.passage
    Assignment.objects.bulk_create(
        Assignment(
            benchmark=benchmark,
            version=version,
            wording_id=passage.current_id if passage.basis_id == version.pk != passage.current_id else None,
            round=f"look-{look.pk}",
            slot=slot,
            reader_id=reader_pk,
            look=look,
            listed=rng.sample(keys + decoys, len(keys + decoys)),
            expires_at=timezone.now() + timedelta(days=benchmark.second_look_days),
        )
        for slot, (reader_pk, keys) in enumerate(unpicked.items())
        if keys or decoys
    )


def next_look(reader: User, benchmark: Benchmark) -> Assignment | None:
    """The oldest first: it is the nearest to lapsing."""
    owed = benchmark.assignments.owed_looks().filter(reader=reader, version__basis_of__isnull=False)
    return owed.select_related("version__passage", "version__body").order_by("claimed_at").first()


@transaction.atomic
def submit_look(assignment: Assignment, submission: Submission) -> None:
    if not Assignment.objects.owed_looks().filter(pk=assignment.pk).exists():
        raise Conflict("This second look has lapsed, or has been waived.")
    store(assignment, submission, Reading.Kind.SECOND_LOOK)


def void_looks(versions: QuerySet[PassageVersion] | list[int]) -> None:
    """For passages whose first passes have changed. They get a new look when they are complete again."""
    looks = SecondLook.objects.filter(version__in=versions, voided_at=None)
    Assignment.objects.owed_looks().filter(look__in=looks).give_back(Assignment.State.WAIVED)
    Reading.objects.filter(assignment__look__in=looks).set_aside("A first pass was set aside")
    looks.update(voided_at=timezone.now())


def load_looks(passages: QuerySet[Passage], vocabulary: Vocabulary) -> defaultdict[int, Looks]:
    bases = passages.values("basis")
    looks: defaultdict[int, Looks] = defaultdict(Looks)
    for version in (
        Assignment.objects.owed_looks().filter(version__in=bases).values_list("version", flat=True)
    ):
        looks[version].is_owed = True
    answered = Reading.objects.standing().filter(kind=Reading.Kind.SECOND_LOOK, version__in=bases)
    for version, reads in load(answered, vocabulary).items():
        looks[version].answers = {read.reader_pk: read.labels for read in reads}
    return looks
