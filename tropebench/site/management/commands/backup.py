from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tropebench.site import commands
from tropebench.site.operations.backups import back_up


class Command(commands.Command):
    help = "Save the whole install to one file. People can go on working."
    shared_options = ("json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, **options: Any) -> None:
        back_up(path := options["file"], options["overwrite"])
        document = {"file": str(path), "bytes": path.stat().st_size}
        self.answer(options, document, [f"Saved {path}. It holds every label, so keep it private."])
