"""Starting and resuming whatever asks a model about a release."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from django.db import transaction

from annotation.passages.models import Passage
from evaluation.calls import queueing
from evaluation.calls.models import Call, LanguageModel
from evaluation.calls.queueing import Framing, Limits, Messages
from evaluation.runs.models import Job
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.wording import count

J = TypeVar("J", bound=Job)


def save_with_calls(
    job: Job, model: LanguageModel, framing: Framing, messages: Messages, fresh: bool = False
) -> list[Call]:
    calls = queueing.calls_for(model, framing, messages, fresh)
    job.name, job.litellm_id, job.batch = model.name, model.litellm_id, queueing.new_batch(model, calls)
    job.save()
    return calls


def resume_job(job: Job, limits: Limits, by: User | None) -> None:
    assert job.batch is not None
    model, call = job.batch.model, job.batch.calls.first()
    # Calls keep their own address, and the model's present key may be meant for another server.
    if call and (call.litellm_id, call.api_base) != (model.litellm_id, model.api_base):
        raise UserError(f"{model.name} now stands for another model or server. Start a new run.")
    _check_training(job, limits, by)
    queueing.activate(job.batch, limits)
    details = {"benchmark": job.release.benchmark.slug, "release": job.release.name, "model": job.name}
    audit.record(by, f"{job.url_name}.started", number=job.pk, **details)


def _check_training(job: Job, limits: Limits, by: User | None) -> None:
    assert job.batch is not None
    model = job.batch.model
    if not model.trains_on_inputs or model.is_local:
        return
    passages = Passage.objects.filter(pk__in=job.unanswered().values("passage__version__passage"))
    if private := sum(not passage.is_public for passage in passages):
        if not limits.allow_training:
            raise UserError(
                f"{model.name} trains on its inputs, and would be sent "
                f"{count(private, 'never-published passage')}. "
                "Later models may then know them. Confirm that (--allow-training), or use another model."
            )
        audit.record(by, "training.allowed", model=model.name, release=job.release.name, passages=private)


@transaction.atomic
def start_together(
    models: Sequence[LanguageModel], start: Callable[[LanguageModel], J], limits: Limits
) -> list[J]:
    """Within one budget. If one model is refused, none is started."""
    jobs = [start(model) for model in models]
    queueing.share_budget([job.batch for job in jobs if job.batch], limits)
    return jobs
