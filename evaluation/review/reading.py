"""Which transcripts to read, and how many have been read."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from django.db import transaction

from annotation.adjudication.settling import Settlement, locked_standing, settle
from annotation.gold.labels import CHOICES
from annotation.labeling.models import Showing
from evaluation.grading.grader import Graded
from evaluation.grading.scores import f1
from evaluation.releases.models import ON_USABLE, Release, ReleasedPassage
from evaluation.review.models import Review
from evaluation.runs.models import Answer, Run
from evaluation.runs.results import grades_in, grades_of
from evaluation.runs.totals import Scoresheet
from evaluation.runs.transcripts import open_answers, open_in
from tropebench.accounts.models import User
from tropebench.errors import UserError
from vocabulary.snapshot import vocabulary_of

TO_READ = 50


def reading_list(run: Run, viewer: User) -> list[int]:
    """Return the numbers of the answers to read: the unsure ones, then some from best score to worst."""

    def merit(graded: Graded) -> tuple[float, int]:
        tp, fp, fn = graded.counts
        return f1(tp, fp, fn) if fp + fn else 1, tp - fp - fn

    marked = grades_of(run, open_answers(run, viewer))
    unsure = [one.answer for one in marked if one.graded.doubts or one.graded.is_clarified]
    marked = [one for one in marked if not (one.graded.doubts or one.graded.is_clarified)]
    marked.sort(key=lambda one: merit(one.graded), reverse=True)
    places = np.linspace(0, len(marked) - 1, min(TO_READ, len(marked))).round().astype(int)
    return unsure + [marked[place].answer for place in places]


def reviews_of(run: Run) -> dict[int, Review]:
    """Return the newest review of each of the run's answers, keyed by answer."""
    reviews = Review.objects.filter(answer__run=run).select_related("by").order_by("pk")
    return {review.answer_id: review for review in reviews}


def reviewed_counts(release: Release, split: str) -> dict[int, int]:
    """Count each run's reviewed answers in one split of a release.

    The rows are filtered in Python, since SQLite would start from the many answers and not the few reviews.
    """
    reviewed = Answer.objects.filter(pk__in=Review.objects.values("answer"))
    rows = reviewed.values_list("run", "run__release", "passage__split", "passage__version__body__erased_at")
    return Counter(run for run, *where in rows if where == [release.pk, split, None])


@dataclass(frozen=True)
class Doubt:
    passage: ReleasedPassage
    key: str
    label: str
    is_gold: bool
    models: int  # that disagree with the gold


def doubted_labels(release: Release, viewer: User) -> tuple[int, list[Doubt]]:
    """Return the number of models, and the cells on which most of them disagree with the gold."""
    runs = {run.name: run for run in reversed(Scoresheet(release).models)}  # a model has one vote
    votes: defaultdict[tuple[int, str], int] = defaultdict(int)
    passages = open_in(release, viewer).select_related("version__passage__current__body").in_bulk()
    samples = {run.pk: run.samples for run in runs.values()}
    answers = Answer.objects.filter(ON_USABLE, run__in=samples)
    run_of = dict(answers.values_list("pk", "run"))
    errors = Counter(
        (run_of[one.answer], one.passage, key)
        for one in grades_in(release, answers)
        if one.passage in passages
        for key in (*one.graded.misses, *one.graded.wrong)
    )
    for (run, passage, key), times in errors.items():
        votes[passage, key] += 2 * times > samples[run]
    doubts = [
        Doubt(passages[pk], key, release.lexicon.label(key), key in passages[pk].present, number)
        for (pk, key), number in votes.items()
        if number > max(1, len(runs) / 2)
    ]
    # Where models add a trope, it is likelier that readers overlooked it than that models all erred alike.
    return len(runs), sorted(doubts, key=lambda d: (-d.models, d.is_gold, d.passage.key, d.label))


def record_doubts_shown(doubts: list[Doubt], release: Release, viewer: User) -> None:
    pks = vocabulary_of(release.benchmark).pks
    cells = ((doubt.passage.version.passage.basis_pk, pks[doubt.key]) for doubt in doubts)
    showings = (Showing(person=viewer, version_id=version, trope_id=trope) for version, trope in cells)
    Showing.objects.bulk_create(showings, ignore_conflicts=True)


def mark_present(released: ReleasedPassage, key: str, by: User) -> None:
    """Rule that a wrong guess was right, by the text and the rule that its release has."""
    version, release = released.version, released.release
    passage, vocabulary = version.passage, vocabulary_of(release.benchmark)
    if passage.basis_id != (version.rewords_id or version.pk):
        raise UserError(
            "The passage has been changed since this release. Decide it on the passage's own page."
        )
    if (
        key not in release.lexicon.entries
        or release.lexicon.entries[key].rule != vocabulary.entries[key].rule
    ):
        raise UserError("Its rule has been changed since this release. Decide it on the passage's own page.")
    with transaction.atomic():
        seen = len(locked_standing(passage, None, by).rulings)
        cells, reasons = {key: CHOICES["present"]}, {key: "A model named it."}
        settle(passage, Settlement(cells, vocabulary.revision, seen, reasons), by)
