"""What a plan would cost now, and what an admin should know before allowing it."""

from collections import defaultdict
from dataclasses import replace
from decimal import Decimal

from evaluation.calls.estimates import CostEstimate
from evaluation.calls.models import Attempt, LanguageModel
from evaluation.calls.progress import COMPLETE, key_is_held, money_of
from evaluation.calls.queueing import Limits
from evaluation.calls.roster import look_up_models
from evaluation.jobs.asking import Estimator
from evaluation.jobs.models import Work
from evaluation.jobs.plans import Plan, plan_of
from evaluation.jobs.standing import standing_of
from tropebench.wording import count, dollars, some


def latest_work(plan: Plan) -> Work | None:
    alike = Work.objects.filter(kind=plan.kind, page=plan.page, plan_version__lte=plan.format.version)
    return next((work for work in alike if plan_of(work) == plan), None)


def unfinished(work: Work | None) -> Work | None:
    """Return the work unless it is complete, since asking for the same plan again resumes it."""
    return work if work and standing_of(work).status != COMPLETE else None


def basis_of(latest: Work | None) -> str:
    return f"{latest.pk}/{latest.stage}" if latest else ""


def estimate(plan: Plan, work: Work | None = None, is_batched: bool = False) -> Estimator:
    look_up_models(model for model in plan.models() if not model.is_local)
    plan.run(estimator := Estimator(work, is_batched))
    return estimator


class Price:
    def __init__(self, plan: Plan, limits: Limits, work: Work | None = None) -> None:
        """Price the plan. `work` is what to resume: by default the plan's latest, unless that is complete."""
        plan.check(limits, None)
        latest = work or latest_work(plan)
        self.plan, self.limits, self.work = plan, limits, work or unfinished(latest)
        self.estimate = estimate(plan, self.work, limits.batch)
        self.quote = replace(self.estimate.quote(basis_of(latest)), terms=plan.terms())
        earlier = (
            Attempt.objects.filter(budget=self.work.budget_id or 0) if self.work else Attempt.objects.none()
        )
        money = money_of(earlier)
        self.spent: Decimal = money["spent"] + money["doubtful"]
        self._on_their_way = earlier.exclude(lease_ends_at=None).count()

    @property
    def notes(self) -> list[str]:
        """Return, in whole sentences, whatever the figures do not say."""
        asked = list(dict.fromkeys(one.model for _, one in self.estimate.estimates if one.calls))
        unbatched = [model for model in asked if self.limits.batch and model.batch_share == 1]
        about = {
            "No worker holds the key for {}, so that will wait.": [
                m for m in asked if key_is_held(m) is False
            ],
            "The price of {} is unknown, so no budget can be kept for it.": [
                model for model in asked if model.price_in is None
            ],
            "No ceiling can be promised for {}, whose maker puts no limit on thinking. "
            "The calls under way can pass a budget.": [m for m in asked if not m.maker.limits_thinking],
            "There is no batch interface for {}, so the usual price applies there.": unbatched,
        }
        notes = [note.format(_names(models)) for note, models in about.items() if models]
        if self._on_their_way:
            sent = count(self._on_their_way, "of these calls is", "of these calls are")
            notes.append(f"{sent} with the provider already, and will not be sent twice.")
        return [*self.plan.notes(), *notes, *filter(None, [self._shortfall()])]

    def _shortfall(self) -> str:
        """Say what the budget is unlikely to cover, or return "" if it is enough.

        This follows the order in which `calls.budgets` gives the models their turns.
        """
        needs: defaultdict[LanguageModel, list[CostEstimate]] = defaultdict(list)
        for _, one in self.estimate.estimates:
            if one.likely:
                needs[one.model].append(one)
        if self.limits.budget is None or not needs:
            return ""
        likely = {
            model: sum((one.likely or Decimal(0) for one in parts), Decimal(0))
            for model, parts in needs.items()
        }
        left, covered = self.limits.budget - self.spent, []
        for model in sorted(likely, key=likely.__getitem__):
            last_call = max((one.at_most or Decimal(0)) / one.calls for one in needs[model])
            if likely[model] + last_call - likely[model] / sum(one.calls for one in needs[model]) > left:
                break
            left -= likely[model]
            covered.append(model)
        if not (rest := [model for model in likely if model not in covered]):
            return ""
        if self.limits.budget <= self.spent:
            return (
                f"The budget must be above the {dollars(self.spent)} that this has used, or nothing is asked."
            )
        if self.plan.has_stages or not covered:
            return (
                "The budget is likely to run out before there is a result. The answers so far would be kept."
            )
        return (
            f"The budget is short, so whole models are finished, cheapest first. It is likely to cover "
            f"{_names(covered)}; and not {_names(rest)}."
        )


def _names(models: list[LanguageModel]) -> str:
    return some([model.name for model in models], 20)
