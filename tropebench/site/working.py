"""What the commands of the judged tracks share."""

from argparse import ArgumentParser
from typing import Any

from evaluation.calls.progress import COMPLETE
from evaluation.calls.roster import look_up_models
from evaluation.judged import work
from evaluation.judged.asking import Plan, estimate
from tropebench.errors import UserError
from tropebench.site import commands
from tropebench.site.asking import add_limit_options, limits_in
from tropebench.site.filters import dollars
from tropebench.site.serving import exit_on_signals
from tropebench.wording import count


def add_work_options(parser: ArgumentParser) -> None:
    add_limit_options(parser)
    parser.add_argument("--dry-run", action="store_true", help="show the cost; ask nothing")


class WorkingCommand(commands.Command):
    def carry_out(self, plan: Plan, options: dict[str, Any]) -> str:
        """Returns its status."""
        if self._called_from_command_line:  # type: ignore[attr-defined]
            exit_on_signals()
        started = work.start(plan, limits_in(options), None)
        work.wait(started, self.note)
        return work.standing_of(started).status

    def show_estimate(self, plan: Plan, options: dict[str, Any]) -> None:
        look_up_models(plan.models())
        found = estimate(plan)
        steps = [{"step": step, "model": e.model.name, "calls": e.calls} for step, e in found.estimates]
        lines = [
            f"{step}, {e.model}: {count(e.calls, 'new call')}, {dollars(e.likely)}"
            for step, e in found.estimates
        ]
        total = f"In all: {count(found.calls, 'new call')}, likely cost {dollars(found.cost)}"
        self.answer(options, {"calls": found.calls, "likely": found.cost, "steps": steps}, [*lines, total])


def require_complete(status: str) -> None:
    if status != COMPLETE:
        raise UserError(f"Not complete ({status.rstrip('.')}). The same command resumes it.")
