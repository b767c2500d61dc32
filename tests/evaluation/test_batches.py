"""Providers' batch interfaces: half the price, through any restart, and never twice."""

from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest
from django.core.management import CommandError
from django.utils import timezone

from evaluation.calls import leases, submitting
from evaluation.calls.claiming import claim
from evaluation.calls.dispatcher import Dispatcher
from evaluation.calls.models import Attempt, Submission
from evaluation.calls.queueing import Limits
from evaluation.calls.submissions import open_submissions
from evaluation.jobs.planning import stop
from evaluation.runs.results import result_of
from evaluation.runs.starting import RunOptions, start_run
from tests.evaluation.conftest import hosted
from tests.support.story import command

pytestmark = pytest.mark.django_db(transaction=True)

IDS = ["openai/gpt-6.2-sol", "anthropic/claude-opus-5-5", "gemini/gemini-4-carbon"]
each_provider = pytest.mark.parametrize("litellm_id", IDS)


def start(release, model, **limits):
    return start_run(release, model, RunOptions(limits=Limits(batch=True, **limits)), None)


def later(minutes=0):
    """Let a new worker look, once the last one's leases have run out."""
    past = timezone.now() - timedelta(minutes=minutes, seconds=1)
    open_submissions().update(due_at=past, created_at=past)
    Attempt.objects.exclude(lease_ends_at=None).update(lease_ends_at=past)
    leases.sweep()
    Dispatcher().drain()


def asked_twice(billing):
    return [message for message, times in Counter(c.message for c in billing.charges).items() if times > 1]


@pytest.mark.both_setups
@each_provider
def test_a_batch_survives_a_restart_and_costs_what_was_billed(long_release, billing, litellm_id):
    billing.holds_batches, model = True, hosted(billing, litellm_id)
    estimate = command("run", "v1", model.name, "--batch", "--dry-run", "--json")
    run = start(long_release, model)
    (first := Dispatcher()).drain()
    first.stop()
    later()
    assert (result_of(run).status, len(billing.batches), len(billing.charges)) == ("running", 1, 1)
    billing.end_batches()
    later()
    assert [charge.is_batched for charge in billing.charges] == [False] + [True] * 11
    assert result_of(run).is_complete
    assert result_of(run).progress.spent == pytest.approx(billing.bill, abs=Decimal("1e-8"))
    assert estimate["likely"] == pytest.approx(float(billing.bill), rel=0.2)


@each_provider
def test_a_submission_whose_answer_was_lost_is_found_and_not_sent_again(long_release, billing, litellm_id):
    billing.holds_batches, billing.after_submitting = True, lambda: (502, {})
    runs = [start(long_release, hosted(billing, litellm_id))]
    runs.append(
        start_run(long_release, runs[0].batch.model, RunOptions(fresh=True, limits=Limits(batch=True)), None)
    )
    Dispatcher().drain()
    later(minutes=30)
    billing.end_batches()
    later(minutes=30)
    assert [result_of(run).status for run in runs] == ["complete"] * 2
    assert (len(billing.batches), len(billing.charges)) == (2, 24)


@each_provider
def test_a_submission_that_never_left_is_sent_once_the_provider_surely_lacks_it(
    long_release, billing, litellm_id
):
    run = start(long_release, hosted(billing, litellm_id))
    [warming] = claim(run.batch_id, "worker", 8)
    leases.finish(warming, submitting.gateway.complete(warming.call, warming.batch.model), 1)
    assert len(claim(run.batch_id, "a worker that then dies", 8)) == 11
    later()
    assert billing.batches == {}
    later(minutes=11)
    later()
    assert (result_of(run).status, len(billing.batches), asked_twice(billing)) == ("complete", 1, [])


@each_provider
def test_stop_cancels_a_batch_and_keeps_what_was_paid_for(
    long_release, billing, litellm_id, admin, signed_in
):
    billing.holds_batches, client = True, signed_in(admin)
    run = start(long_release, model := hosted(billing, litellm_id))
    Dispatcher().drain()
    page = run.batch.works.get().get_absolute_url()
    assert "11 requests are with the provider" in client.get(page).text
    with pytest.raises(CommandError, match="still holds a batch"):
        hosted(billing, litellm_id)
    assert "?own=stopped" in client.post(page, {"stop": ""}, follow=True).text  # it goes on counting the cost
    later(), later()
    assert "?own=stopped" not in client.get(page).text
    told = client.get(f"{page}watch/?own=stopped").headers  # to price it anew, and not to clear the form
    assert ("calls-ended" in told["HX-Trigger"], "HX-Refresh" in told) == (True, False)
    progress = result_of(run).progress
    assert (progress.done, progress.unpriced, open_submissions().count()) == (2, 0, 0)
    billing.holds_batches = False
    start(long_release, model)
    later(), later()
    assert (result_of(run).status, asked_twice(billing)) == ("complete", [])


def test_an_interrupted_command_leaves_its_batch_to_be_collected(long_release, billing):
    billing.holds_batches = True
    run = start(long_release, model := hosted(billing, IDS[0]))
    Dispatcher().drain()
    stop(run.batch.works.get(), "Interrupted.")
    later()
    assert "will not be sent twice" in command("run", "v1", model.name, "--batch", "--dry-run")
    start(long_release, model)
    billing.end_batches()
    later()
    assert (result_of(run).status, len(billing.batches)) == ("complete", 1)


@each_provider
def test_a_reply_in_a_batch_is_read_as_any_other(long_release, billing, litellm_id):
    def trouble(model, message):
        if len(billing.requests) == 5:
            return 400, {
                "error": {"type": "invalid_request_error", "code": 3, "message": "Content Exists Risk"}
            }
        if len(billing.requests) == 6:
            return 500, {"error": {"type": "api_error", "code": 13, "message": "Oops"}}

    billing.trouble, run = trouble, start(long_release, hosted(billing, litellm_id))
    later(), later(), later()
    assert (result_of(run).score.unparsed_kinds, len(billing.batches)) == ({"refused": 1}, 2)


def test_a_budget_holds_for_batches(long_release, billing):
    run = start(long_release, hosted(billing, IDS[1], "--param=max_tokens=1000"), budget=Decimal("0.15"))
    for _ in range(8):
        later()
    assert "budget" in result_of(run).status
    assert Decimal("0.09") < billing.bill <= Decimal("0.15")
    assert Submission.objects.count() > 1


def test_a_model_with_no_batch_interface_is_asked_as_usual_and_that_is_said(long_release, billing):
    model = hosted(billing, "mistral/mistral-large-4")
    assert "no batch interface for mistral" in command("run", "v1", model.name, "--batch", "--dry-run")
    run = start(long_release, model)
    Dispatcher().drain()
    assert (result_of(run).status, billing.batches) == ("complete", {})
