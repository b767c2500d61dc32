"""The baselines, stored as runs so that they pass through the same grader as the models."""

import json
from collections.abc import Callable

from django.db import transaction
from django.db.models import Count

from evaluation.grading.baselines import (
    PADDED_BY,
    Example,
    Guesses,
    commonest,
    cross_validated,
    padded,
    text_classifier,
)
from evaluation.releases.models import Release
from evaluation.runs.models import Answer, Run

PADDING = "Baseline: padding"
DESCRIPTIONS = {
    "Baseline: nothing": "Names no trope.",
    "Baseline: everything": "Names every scored trope.",
    "Baseline: commonest tropes": "One list for every passage, cross-validated.",
    "Baseline: text classifier": "Word counts and ridge regression, cross-validated.",
    PADDING: f"The right answers, each with {PADDED_BY} wrong tropes added, to show what those cost.",
}


def missing_baselines(release: Release) -> set[str]:
    """Return the baselines that lack an answer on this release.

    It may be that of a newer baseline, or to a passage whose permission has come back.
    """
    runs = release.runs.filter(kind=Run.Kind.BASELINE)
    answers = Answer.objects.filter(run__in=runs, passage__in=release.remaining_passages().values("pk"))
    wanted = release.remaining_passages().count()
    counts = dict(answers.values_list("run__name").annotate(Count("pk")))
    stored = {name for name in runs.values_list("name", flat=True) if counts.get(name, 0) == wanted}
    return DESCRIPTIONS.keys() - stored


def ensure_baselines(release: Release) -> None:
    """Store the baseline answers that the release lacks."""
    if not (missing := missing_baselines(release)):
        return
    passages = list(release.remaining_passages().select_related("version__body"))
    examples = [
        Example(p.version.body.text, p.group, release.grader.gold_of(release.labels_of(p))) for p in passages
    ]
    listed = sorted(key for key, entry in release.lexicon.entries.items() if entry.is_active)
    guessers: list[Callable[[], Guesses]] = [
        lambda: [[] for _ in examples],
        lambda: [release.scored for _ in examples],
        lambda: cross_validated(commonest, examples),
        lambda: cross_validated(text_classifier, examples),
        lambda: [padded(passage.present.keys(), listed, passage.key) for passage in passages],
    ]
    guesses = {name: guess() for name, guess in zip(DESCRIPTIONS, guessers, strict=True) if name in missing}
    with transaction.atomic():
        for name, guessed in guesses.items():
            run, _ = Run.objects.get_or_create(release=release, name=name, kind=Run.Kind.BASELINE)
            given = (
                Answer(run=run, passage=passage, text=json.dumps({"tropes": keys}))
                for passage, keys in zip(passages, guessed, strict=True)
            )
            Answer.objects.bulk_create(given, ignore_conflicts=True)  # what it had stays as it is
