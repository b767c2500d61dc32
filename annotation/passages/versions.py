"""Giving passages a text, at first and after an edit."""

import hashlib
from collections.abc import Sequence

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce

from annotation.passages.models import Passage, PassageText, PassageVersion
from tropebench.files.report import Edit

BATCH = 500


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def add_passages(passages: Sequence[tuple[Passage, str]]) -> None:
    """Save new passages with their texts, in a few queries for each batch."""
    for start in range(0, len(passages), BATCH):
        batch = passages[start : start + BATCH]
        for passage, _ in batch:
            passage.shuffle = int(digest_of(passage.key)[:7], 16)
        saved = Passage.objects.bulk_create(passage for passage, _ in batch)
        bodies = PassageText.objects.bulk_create(PassageText(text=text) for _, text in batch)
        PassageVersion.objects.bulk_create(
            PassageVersion(passage=passage, body=body, digest=digest_of(body.text))
            for passage, body in zip(saved, bodies, strict=True)
        )
        _point_at_newest([passage.pk for passage in saved])


def edit_text(passage: Passage, text: str, edit: Edit) -> None:
    basis: int | None
    # Going back to an earlier text, word for word, brings its readings back: no edit is beyond repair.
    if earlier := passage.versions.filter(digest=digest_of(text), body__erased_at=None).last():
        basis = earlier.rewords_id or earlier.pk
    else:
        basis = passage.basis_pk if edit is Edit.WORDING else None
    body = PassageText.objects.create(text=text)
    PassageVersion.objects.create(passage=passage, body=body, digest=digest_of(text), rewords_id=basis)
    _point_at_newest([passage.pk])
    passage.refresh_from_db(fields=["current", "basis"])


def _point_at_newest(passage_pks: list[int]) -> None:
    newest = PassageVersion.objects.filter(passage=OuterRef("pk")).order_by("-pk")
    Passage.objects.filter(pk__in=passage_pks).update(
        current=Subquery(newest.values("pk")[:1]),
        basis=Subquery(newest.values(basis=Coalesce("rewords", "pk", output_field=Passage._meta.pk))[:1]),
    )
