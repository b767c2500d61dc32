"""Running and probing the previous release's models on a new one."""

from django.db import transaction

from evaluation.calls import queueing
from evaluation.calls.estimates import CostEstimate, estimate_cost
from evaluation.calls.queueing import Limits
from evaluation.contamination import prompt as probe_prompt
from evaluation.contamination.probing import probe_messages, start_probe
from evaluation.releases.models import Release
from evaluation.runs.models import Job, Run
from evaluation.runs.starting import Requests, RunOptions, start_run
from evaluation.runs.totals import Scoresheet
from tropebench.accounts.models import User
from tropebench.errors import UserError


class Rerun:
    """The previous release is the last one that a model finished."""

    def __init__(self, release: Release) -> None:
        self.release = release
        earlier = (
            list(Scoresheet(one).models) for one in release.benchmark.releases.filter(pk__lt=release.pk)
        )
        runs: list[Run] = next(filter(None, earlier), [])
        self.previous = runs[0].release if runs else None
        self.runs = [(run.batch.model, RunOptions.of(run)) for run in reversed(runs) if run.batch]
        self.imported = sorted(run.name for run in runs if run.batch is None)
        self.models = list(dict.fromkeys(model for model, _ in self.runs))

    def estimates(self) -> list[tuple[str, CostEstimate]]:
        _, messages = probe_messages(self.release) if self.models else ([], [])
        return [
            *(("run", Requests(self.release, options).estimate(model)) for model, options in self.runs),
            *(
                ("probe", estimate_cost(model, probe_prompt.FRAMING, messages, False))
                for model in self.models
            ),
        ]

    @transaction.atomic
    def start(self, limits: Limits, by: User | None) -> list[Job]:
        """Within one budget. If one model is refused, none is started."""
        if not self.runs:
            raise UserError(
                "No model has finished a run from here on an earlier release. Start one with `run`."
            )
        jobs: list[Job] = [
            *(start_run(self.release, model, options.within(limits), by) for model, options in self.runs),
            *(start_probe(self.release, model, limits, by) for model in self.models),
        ]
        queueing.share_budget([job.batch for job in jobs if job.batch], limits)
        return jobs
