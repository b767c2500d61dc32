from typing import Any

from django.core.management.base import CommandParser

from evaluation.calls.progress import COMPLETE
from evaluation.releases.freezing import find_release
from evaluation.review.regrading import moves
from evaluation.rotation.rerunning import Rerun
from tropebench.errors import UserError
from tropebench.site.asking import AskingCommand, limits_in, status_of
from tropebench.site.filters import dollars
from tropebench.wording import count, some


class Command(AskingCommand):
    help = "Run and probe the previous release's models on this one. Only new requests are paid for."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dry-run", action="store_true", help="show the cost; ask nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        plan = Rerun(release := find_release(options["benchmark"], options["release"]))
        if plan.imported:
            self.note(f"Gathered elsewhere, so to be imported again, or regraded: {some(plan.imported)}.")
        if options["dry_run"]:
            return self._estimate(plan, options)
        jobs = self.wait(lambda: plan.start(limits_in(options), None))
        rows = [{"model": job.name, "kind": job.url_name, "status": status_of(job)} for job in jobs]
        moved = [move for move in moves(release) if move.after is not None]
        self.answer(options, {"jobs": rows, "moves": [move.as_json() for move in moved]}, map(str, moved))
        if unfinished := [f"{row['model']} ({row['status']})" for row in rows if row["status"] != COMPLETE]:
            raise UserError(f"Not complete: {some(unfinished)}")

    def _estimate(self, plan: Rerun, options: dict[str, Any]) -> None:
        rows: list[dict[str, Any]] = [
            {"model": e.model.name, "kind": kind, "calls": e.calls, "reused": e.reused}
            | {"likely": None if e.likely is None else float(e.likely)}
            for kind, e in plan.estimates()
        ]
        lines = [
            f"{r['model']}, {r['kind']}: {count(r['calls'], 'new call')}, likely cost {dollars(r['likely'])}"
            for r in rows
        ]
        self.answer(
            options, {"estimates": rows}, lines or ["No model has finished a run on an earlier release."]
        )
