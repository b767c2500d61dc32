from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tropebench.site import commands
from tropebench.site.operations.backups import contents, restore


class Command(commands.Command):
    help = "Load a backup, into SQLite or PostgreSQL."
    shared_options = ("json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="replace what this install holds, after saving it"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if saved := restore(options["file"], options["overwrite"]):
            self.note(f"What was here before is kept in {saved}")
        found = contents()
        listed = ", ".join(f"{name} {number:,}" for name, number in found.items())
        self.answer(options, {**found, "replaced": saved and str(saved)}, [f"Restored: {listed}."])
