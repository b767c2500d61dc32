"""Labelling answers without having seen a verdict on them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from django.db.models import QuerySet

from evaluation.judged.rubrics.models import Label, Question, Response, RubricSuite, Sample
from evaluation.judged.rubrics.questions import open_questions, usable
from tropebench.accounts.models import User

SPOT_CHECKS = 10  # labelled answers of each model


def unlabelled(suite: RubricSuite, person: User) -> QuerySet[Response]:
    """Return the unlabelled answers that the person can label blind.

    Their order is as good as random, and so says nothing of model or verdict.
    """
    questions = usable(open_questions(suite, person)).filter(is_retired=False)
    given = Response.objects.filter(question__in=questions, labels=None, samples__isnull=False)
    return given.exclude(seen_by=person).distinct().order_by("digest")


def spot_checks(suite: RubricSuite, person: User) -> list[Response]:
    """Return enough unlabelled answers to bring each model up to a few labelled ones.

    A judge may misread a new model's style.
    """
    waiting = list(unlabelled(suite, person))
    samples = Sample.objects.filter(question__suite=suite, response__isnull=False)
    labelled = Counter(
        model
        for model, _ in set(samples.filter(response__labels__isnull=False).values_list("model", "response"))
    )
    given_by: dict[int | None, set[int]] = {}
    for response, model in samples.values_list("response", "model"):
        given_by.setdefault(response, set()).add(model)
    chosen = []
    for one in waiting:
        if any(labelled[model] < SPOT_CHECKS for model in given_by[one.pk]):
            chosen.append(one)
            labelled.update(given_by[one.pk])
    return chosen


def standing_labels(questions: Iterable[Question]) -> dict[int, list[Label]]:
    """Return each labeller's newest label of each response, oldest first.

    A label from a file, or from someone who has seen the verdict and the other labels, settles the matter:
    none before it stands.
    """
    standing: defaultdict[int, dict[str, Label]] = defaultdict(dict)
    for label in Label.objects.filter(response__question__in=questions).select_related("by").order_by("pk"):
        said = standing[label.response_id]
        if label.source or not label.is_blind:
            said.clear()
        said.pop(str(label), None)
        said[str(label)] = label
    return {response: list(said.values()) for response, said in standing.items()}


def add_label(response: Response, passes: bool | None, by: User) -> None:
    Label.objects.create(response=response, passes=passes, by=by, is_blind=not response.seen_by.contains(by))


def note_seen(person: User, responses: Iterable[int]) -> None:
    links = (Response.seen_by.through(response_id=pk, user=person) for pk in set(responses))
    Response.seen_by.through.objects.bulk_create(links, ignore_conflicts=True)
