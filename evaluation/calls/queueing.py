"""Asking for calls. A request that has been made before is never made again, unless afresh."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.utils import timezone

from evaluation.calls.models import Batch, Call, LanguageModel, Preamble
from evaluation.calls.roster import params_for
from evaluation.calls.tasks import wake_workers

DEFAULT_CONCURRENCY = 8
MOST_CONCURRENCY = 64


@dataclass(frozen=True)
class Limits:
    concurrency: int = DEFAULT_CONCURRENCY
    budget: Decimal | None = None


def fingerprint(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def setup_of(model: LanguageModel, preamble: str) -> str:
    """Everything that shapes a reply, but for the message. Names, keys and prices do not."""
    return fingerprint(model.litellm_id, model.api_base, params_for(model), preamble)


def calls_for(
    model: LanguageModel, preamble: str, messages: Sequence[tuple[str, int]], fresh: bool = False
) -> list[Call]:
    """The call for each (message, sample), in order."""
    setup = setup_of(model, preamble)
    keys = [(fingerprint(setup, message), sample) for message, sample in messages]
    stored, _ = Preamble.objects.get_or_create(digest=fingerprint(preamble), defaults={"text": preamble})
    alike = Call.objects.filter(preamble=stored, litellm_id=model.litellm_id).order_by("generation")
    alike = alike.only("request_hash", "sample", "generation", "state")

    newest = {(call.request_hash, call.sample): call.generation for call in alike.all()}
    new = [
        Call(
            request_hash=key[0],
            sample=key[1],
            generation=newest.get(key, -1) + 1,
            litellm_id=model.litellm_id,
            api_base=model.api_base,
            params=params_for(model),
            preamble=stored,
            message=message,
        )
        for key, (message, _) in sorted(dict(zip(keys, messages, strict=True)).items())
        if fresh or key not in newest
    ]
    Call.objects.bulk_create(new, ignore_conflicts=True)

    # The newest that has an answer, else the newest.
    ranked = list(alike) if fresh else sorted(alike, key=lambda call: call.state == Call.State.DONE)
    chosen = {(call.request_hash, call.sample): call for call in ranked}
    return [chosen[key] for key in keys]


def new_batch(model: LanguageModel, calls: Sequence[Call]) -> Batch:
    batch = Batch.objects.create(model=model, concurrency=1, is_active=False)
    links = (Batch.calls.through(batch=batch, call_id=pk) for pk in {call.pk for call in calls})
    Batch.calls.through.objects.bulk_create(links)
    return batch


@transaction.atomic
def activate(batch: Batch, limits: Limits) -> None:
    """Start or resume a batch. Calls that failed get another round of tries."""
    batch.concurrency = 1 if batch.model.is_local else limits.concurrency  # one at a time fills the cores
    batch.budget, batch.stop_reason = limits.budget, ""
    batch.is_active = batch.calls.exclude(state=Call.State.DONE).exists()
    batch.save()
    waiting = batch.calls.filter(state__in=[Call.State.FAILED, Call.State.PENDING])
    waiting.update(state=Call.State.PENDING, tries=0, not_before=timezone.now())
    if batch.is_active:
        transaction.on_commit(wake_workers)
