"""Replaying recorded labelling through the same functions that people's work goes through."""

import json
from collections.abc import Callable, Iterable
from importlib.resources.abc import Traversable
from typing import Any

from django.db import connection

from annotation.adjudication.settling import Settlement, settle
from annotation.drills.answering import answer_all
from annotation.gold.labels import CHOICES
from annotation.labeling import transfer as labels
from annotation.labeling.models import DrillItem
from annotation.labeling.readings import Submission
from annotation.labeling.second_look import pose, submit_look
from annotation.passages.models import Permission
from annotation.passages.models import Source as PassageSource
from annotation.passages.table import COLUMNS
from annotation.passages.transfer import import_passages
from evaluation.rechecks.planning import SECONDS_A_QUESTION, Pool, Question, pose_recheck
from evaluation.releases.models import Release
from tropebench.accounts.models import User
from tropebench.files.reader import Source, read_packaged, read_table
from vocabulary.models import Benchmark
from vocabulary.transfer import Import

Rows = list[dict[str, Any]]
Step = Callable[[Benchmark, User], object]  # a part of the demo's history, given its adjudicator


def rows_of(file: Traversable) -> Rows:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def add_passages(benchmark: Benchmark, folder: Traversable) -> None:
    before = list(benchmark.passages.values_list("pk", flat=True))
    import_passages(read_packaged(folder, COLUMNS), Import(benchmark))
    added = benchmark.passages.exclude(pk__in=before)
    added.update(author="Model-written", source=PassageSource.OWN, permission=Permission.OWN)


def read(benchmark: Benchmark, folder: Traversable) -> None:
    file = folder / "model-labelled-readings.jsonl"
    labels.import_labels(read_table(Source(file.name, file.read_bytes()), labels.COLUMNS), Import(benchmark))


def _refresh_statistics() -> None:
    """PostgreSQL plans by the sizes that it last saw, and sees nothing of an open transaction by itself."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {', '.join(connection.introspection.django_table_names())}")


def look_again(benchmark: Benchmark, folder: Traversable) -> None:
    versions = {passage.key: passage.version for passage in benchmark.passages.select_related("current")}
    readers = {reader.username: reader.pk for reader in benchmark.annotators.all()}
    for look in rows_of(folder / "model-labelled-second-looks.jsonl"):
        answers = {readers[name]: said for name, said in look["answers"].items()}
        lists = {reader: list(said) for reader, said in answers.items()}
        for assignment in pose(benchmark, versions[look["passage"]], look["decoys"], lists):
            cells = {key: CHOICES[choice] for key, choice in answers[assignment.reader_id].items()}
            submit_look(assignment, Submission(benchmark.revision, cells))


def decide(benchmark: Benchmark, decisions: Rows, adjudicator: User) -> None:
    _refresh_statistics()
    for key in dict.fromkeys(decision["passage"] for decision in decisions):
        passage = benchmark.passages.get(key=key)
        ours = [decision for decision in decisions if decision["passage"] == key]
        cells = {decision["trope"]: CHOICES[decision["outcome"]] for decision in ours}
        reasons = {decision["trope"]: decision["reason"] for decision in ours}
        seen = passage.version.rulings.count()
        settle(passage, Settlement(cells, benchmark.revision, seen, reasons), adjudicator)


def recheck(release: Release, questions: Rows, adjudicator: User) -> None:
    """Ask the recorded questions, and give whatever answers were recorded with them."""
    _refresh_statistics()
    benchmark = release.benchmark
    pks = dict(benchmark.passages.values_list("key", "pk"))
    asked = [Question(pks[one["passage"]], one["trope"], tuple(one["named_by"])) for one in questions]
    made = pose_recheck(Pool(release), asked, -(-len(asked) * SECONDS_A_QUESTION // 60), adjudicator)
    items: Iterable[DrillItem] = (
        DrillItem.objects.filter(drill__recheck=made)
        .select_related("drill__trope", "version__passage")
        .order_by("pk")
    )
    answers = {item: one["answers"] for item, one in zip(items, questions, strict=True)}
    for reader in benchmark.annotators.all():
        name = reader.username
        if said := {item: given[name] == "present" for item, given in answers.items() if name in given}:
            answer_all(said, reader, benchmark)
