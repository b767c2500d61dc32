"""Asking for calls. A request that has been made before is never made again, unless afresh."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.utils import timezone

from evaluation.calls.likelihoods import CHAT
from evaluation.calls.models import Batch, Budget, Call, LanguageModel, Preamble, Provider
from evaluation.calls.roster import HOSTED_MAX_TOKENS, LOCAL_MAX_TOKENS, params_for
from evaluation.calls.tasks import wake_workers

DEFAULT_CONCURRENCY = 8
MOST_CONCURRENCY = 64
WEIGHTS = ("dtype", "attention")  # the parameters that say how a local model is loaded

Messages = Sequence[tuple[str, int]]  # each with its sample number


@dataclass(frozen=True)
class Limits:
    concurrency: int = DEFAULT_CONCURRENCY
    budget: Decimal | None = None
    allow_training: bool = False  # never-published passages may go to a model that trains on its inputs


@dataclass(frozen=True)
class Framing:
    """What a set of requests shares, whichever model they go to."""

    preamble: str = ""
    schema: dict[str, Any] | None = None  # JSON Schema, to which replies are bound
    # A hosted model keeps its larger allowance, since its thinking counts against that too.
    local_tokens: int = LOCAL_MAX_TOKENS
    operation: str = CHAT
    # For samples that should differ. A hosted model samples unasked; a local one would repeat itself.
    local_temperature: float | None = None
    hosted_tokens: int = HOSTED_MAX_TOKENS
    reasoning_effort: str = ""

    @property
    def digest(self) -> str:
        return fingerprint(*self.parts)

    @property
    def parts(self) -> tuple[Any, ...]:
        return (self.preamble, self.schema, *[self.operation] * (self.operation != CHAT))

    @property
    def response_format(self) -> str:
        bound = {"name": "answer", "strict": True, "schema": self.schema}
        return json.dumps({"type": "json_schema", "json_schema": bound}) if self.schema else ""

    def params(self, model: LanguageModel) -> dict[str, Any]:
        if self.operation != CHAT:  # a server has to be asked for one token
            return {"max_tokens": 1, **{name: model.params[name] for name in WEIGHTS if name in model.params}}
        params = params_for(model, self.local_tokens, self.hosted_tokens)
        if model.is_local and self.local_temperature:
            params.setdefault("temperature", self.local_temperature)
        if self.reasoning_effort:  # LiteLLM would refuse it for a model that it does not know
            params |= {"reasoning_effort": self.reasoning_effort}
            params |= {"allowed_openai_params": ["reasoning_effort"]} if model.api_base else {}
        return params


def fingerprint(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def setup_of(model: LanguageModel, framing: Framing) -> str:
    """Everything that shapes a reply, but for the message. Names, keys and prices do not."""
    return fingerprint(model.litellm_id, model.api_base, framing.params(model), *framing.parts)


def _keys(model: LanguageModel, framing: Framing, messages: Messages) -> list[tuple[str, int]]:
    setup = setup_of(model, framing)
    return [(fingerprint(setup, message), sample) for message, sample in messages]


def unanswered(model: LanguageModel, framing: Framing, messages: Messages) -> list[str]:
    """The messages that would need a new call, once for each."""
    done = Call.objects.filter(
        preamble__digest=framing.digest, litellm_id=model.litellm_id, state=Call.State.DONE
    )
    stored = set(done.values_list("request_hash", "sample"))
    wanted = dict(zip(_keys(model, framing, messages), messages, strict=True))
    return [message for key, (message, _) in wanted.items() if key not in stored]


def answered(model: LanguageModel, framing: Framing, messages: Messages) -> list[Call | None]:
    """The newest answered call for each message, if there is one. It stores nothing."""
    done = Call.objects.filter(
        preamble__digest=framing.digest, litellm_id=model.litellm_id, state=Call.State.DONE
    )
    stored = (
        {(call.request_hash, call.sample): call for call in done.defer("message").order_by("generation")}
        if messages
        else {}
    )
    return [stored.get(key) for key in _keys(model, framing, messages)]


def calls_for(model: LanguageModel, framing: Framing, messages: Messages, fresh: bool = False) -> list[Call]:
    """The call for each (message, sample), in order."""
    keys = _keys(model, framing, messages)
    stored, _ = Preamble.objects.get_or_create(
        digest=framing.digest,
        defaults={
            "text": framing.preamble,
            "response_format": framing.response_format,
            "operation": framing.operation,
        },
    )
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
            params=framing.params(model),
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
    provider, _ = Provider.objects.get_or_create(name=model.provider_name)
    batch = Batch.objects.create(model=model, provider=provider, concurrency=1, is_active=False)
    links = (Batch.calls.through(batch=batch, call_id=pk) for pk in {call.pk for call in calls})
    Batch.calls.through.objects.bulk_create(links)
    return batch


@transaction.atomic
def extend_batch(batch: Batch, model: LanguageModel, calls: Sequence[Call]) -> None:
    """A call that had failed gets another round of tries, if it is new to the batch."""
    linked = set(batch.calls.values_list("pk", flat=True))
    new = [call for call in calls if call.pk not in linked]
    Batch.calls.through.objects.bulk_create(
        (Batch.calls.through(batch=batch, call_id=call.pk) for call in new), ignore_conflicts=True
    )
    for call in (call for call in new if call.state == Call.State.FAILED):
        Call.objects.filter(pk=call.pk, state=call.state).update(
            state=Call.State.PENDING, tries=0, not_before=timezone.now()
        )
    provider, _ = Provider.objects.get_or_create(name=model.provider_name)  # its settings may have changed
    trains = batch.trains_on_inputs or model.trains_on_inputs
    Batch.objects.filter(pk=batch.pk).update(provider=provider, trains_on_inputs=trains)


@transaction.atomic
def activate(batch: Batch, limits: Limits) -> None:
    """Start or resume a batch. Calls that failed get another round of tries."""
    batch.concurrency, batch.stop_reason = limits.concurrency, ""
    if limits.budget != (
        batch.budget and batch.budget.dollars
    ):  # an unchanged one may be shared, and stays so
        batch.budget = None if limits.budget is None else Budget.objects.create(dollars=limits.budget)
    batch.trains_on_inputs |= batch.model.trains_on_inputs
    batch.is_active = batch.calls.exclude(state=Call.State.DONE).exists()
    batch.save()
    waiting = batch.calls.filter(state__in=[Call.State.FAILED, Call.State.PENDING])
    waiting.update(state=Call.State.PENDING, tries=0, not_before=timezone.now())
    if batch.is_active:
        transaction.on_commit(wake_workers)


def share_budget(batches: Sequence[Batch], limits: Limits) -> None:
    """Call this in the transaction that activates them."""
    if limits.budget is not None:
        budget = Budget.objects.create(dollars=limits.budget)
        Batch.objects.filter(pk__in=[batch.pk for batch in batches]).update(budget=budget)
