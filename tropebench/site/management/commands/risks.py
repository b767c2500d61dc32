from typing import Any

from annotation.passages.risks import by_kind, risks_in
from tropebench.site import commands
from vocabulary.benchmarks import find_benchmark


class Command(commands.Command):
    help = "List passages that name a trope, repeat another, or have an old or public source."
    shared_options = ("benchmark", "json")

    def handle(self, *args: Any, **options: Any) -> None:
        found = by_kind(risks_in(find_benchmark(options["benchmark"])))
        rows = [(key, kind, detail) for kind, details in found.items() for key, detail in details.items()]
        document = {"risks": [{"passage": key, "kind": kind, "detail": detail} for key, kind, detail in rows]}
        lines = [f"{key}  {kind.label}" + f": {detail}" * bool(detail) for key, kind, detail in rows]
        self.answer(options, document, lines or ["No risks found."])
