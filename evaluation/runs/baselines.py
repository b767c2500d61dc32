"""The baselines, stored as runs so that they pass through the same grader as the models."""

import json

from django.db import IntegrityError, transaction

from evaluation.grading.baselines import Example, Guesses, commonest, cross_validated, text_classifier
from evaluation.releases.models import Release
from evaluation.runs.models import Answer, Run

DESCRIPTIONS = {
    "Baseline: nothing": "Names no trope.",
    "Baseline: everything": "Names every scored trope.",
    "Baseline: commonest tropes": "One list for every passage, cross-validated.",
    "Baseline: text classifier": "Word counts and ridge regression, cross-validated.",
}


def ensure_baselines(release: Release) -> None:
    if release.runs.filter(kind=Run.Kind.BASELINE).exists():
        return
    passages = list(release.remaining_passages().select_related("version__body"))
    examples = [
        Example(p.version.body.text, p.group, release.grader.gold_of(release.labels_of(p))) for p in passages
    ]
    guesses: list[Guesses] = [
        [[] for _ in examples],
        [release.scored for _ in examples],
        cross_validated(commonest, examples),
        cross_validated(text_classifier, examples),
    ]
    try:
        with transaction.atomic():
            for name, guessed in zip(DESCRIPTIONS, guesses, strict=True):
                run = Run.objects.create(release=release, name=name, kind=Run.Kind.BASELINE)
                Answer.objects.bulk_create(
                    Answer(run=run, passage=passage, text=json.dumps({"tropes": keys}))
                    for passage, keys in zip(passages, guessed, strict=True)
                )
    except IntegrityError:
        pass  # another request has just stored the same ones
