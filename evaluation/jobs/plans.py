"""A plan says what to ask, given the replies so far. It is run to be priced, and again to be carried out.

So it must be repeatable, and it needs no state of its own: stopping, resuming and pricing all come from that.
"""

from abc import ABC, abstractmethod
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.module_loading import import_string

from evaluation.calls.models import Batch, LanguageModel
from evaluation.calls.queueing import Limits
from evaluation.jobs.models import Work
from tropebench.accounts.models import User
from tropebench.formats import Format
from vocabulary.models import Benchmark

if TYPE_CHECKING:
    from evaluation.jobs.asking import Asker

PLANS = {
    "release": "evaluation.runs.plan.ReleasePlan",
    "rubrics": "evaluation.judged.rubrics.plan.RubricPlan",
    "writing": "evaluation.judged.writing.plan.WritingPlan",
    "gptscore": "evaluation.judged.gptscore.plan.ScoringPlan",
    "greeting": "evaluation.jobs.greeting.Greeting",
}


class Plan(ABC):
    """A description of what to ask of which models.

    It is a dataclass of plain values, so that it can be stored.
    """

    kind: ClassVar[str]
    format: ClassVar[Format] = Format("plan")  # a kind whose fields change gets its own, with an upgrade
    # Such a plan is run again whenever its calls have all come back, until it asks for nothing new.
    # Any other is run once, and its models stand each by itself.
    has_stages: ClassVar[bool] = True

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def page(self) -> str: ...

    @abstractmethod
    def models(self) -> list[LanguageModel]:
        """Return every model that the plan may ask."""

    @abstractmethod
    def check(self, limits: Limits, by: User | None) -> None:
        """Refuse the plan if it makes no sense to start.

        This changes nothing, and consent is the gate's to check.
        """

    @abstractmethod
    def run(self, asker: "Asker") -> None: ...

    @property
    def benchmark(self) -> Benchmark | None:
        return None

    @property
    def reveals_by_consent(self) -> bool:
        """Say whether the plan itself holds the consent to send scored labels."""
        return False

    def terms(self) -> str:
        """Return a hash of whatever people can edit that shapes the plan's requests.

        The work stops when that changes, since its price was for something else.
        """
        return ""

    def begin(self) -> None:  # noqa: B027
        """Store whatever goes with starting the plan."""

    def prompts(self) -> list[dict[str, str]]:
        """Return an example of each kind of request, if they are known beforehand."""
        return []

    def notes(self) -> list[str]:
        """Return whatever an admin should know about this plan before paying for it."""
        return []

    def page_of(self, batch: Batch) -> str:
        """Return the page for one batch's results, if it has its own."""
        return ""

    def as_stored(self) -> dict[str, Any]:
        return {"kind": self.kind, "plan": asdict(self), "plan_version": self.format.version}  # type: ignore[call-overload]


def read_plan(kind: str, plan: dict[str, Any], plan_version: int) -> Plan:
    found: type[Plan] = import_string(PLANS[kind])
    return found(**found.format.read(plan, plan_version))


def plan_of(work: Work) -> Plan:
    return read_plan(work.kind, work.plan, work.plan_version)
