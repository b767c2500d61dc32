"""Giving passages a text, at first and after an edit."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce

from annotation.passages.models import Passage, PassageText, PassageVersion
from tropebench.files.report import Edit

T = TypeVar("T")

BATCH = 500


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def add_passages(passages: Sequence[tuple[Passage, str]]) -> None:
    """Save new passages with their texts, in a few queries for each batch."""
    for batch in batches(passages):
        for passage, _ in batch:
            passage.shuffle = int(digest_of(passage.key)[:7], 16)
        with transaction.atomic():
            Passage.every.bulk_create(passage for passage, _ in batch)
            _add_versions([(passage, text, None) for passage, text in batch])


def edit_texts(edits: Sequence[tuple[Passage, str]], edit: Edit) -> None:
    for batch in batches(edits):
        stored = PassageVersion.objects.filter(passage__in=[passage for passage, _ in batch]).order_by("pk")
        # Going back to an earlier text, word for word, brings its readings back: no edit is beyond repair.
        earlier = {
            (passage, digest): rewords or pk
            for pk, passage, digest, rewords in stored.values_list("pk", "passage", "digest", "rewords")
        }
        _add_versions(
            [
                (p, text, earlier.get((p.pk, digest_of(text)), p.basis_pk if edit is Edit.WORDING else None))
                for p, text in batch
            ]
        )


def edit_text(passage: Passage, text: str, edit: Edit) -> None:
    edit_texts([(passage, text)], edit)
    passage.refresh_from_db(fields=["current", "basis"])


def _add_versions(texts: list[tuple[Passage, str, int | None]]) -> None:
    bodies = PassageText.objects.bulk_create(PassageText(text=text) for _, text, _ in texts)
    PassageVersion.objects.bulk_create(
        PassageVersion(passage_id=passage.pk, body_id=body.pk, digest=digest_of(text), rewords_id=basis)
        for (passage, text, basis), body in zip(texts, bodies, strict=True)
    )
    newest = PassageVersion.objects.filter(passage=OuterRef("pk")).order_by("-pk")
    Passage.every.filter(pk__in=[passage.pk for passage, _, _ in texts]).update(
        current=Subquery(newest.values("pk")[:1]),
        basis=Subquery(newest.values(basis=Coalesce("rewords", "pk", output_field=Passage._meta.pk))[:1]),
    )
