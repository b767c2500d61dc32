from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from tropebench.errors import UserError
from tropebench.site import commands
from tropebench.site.operations.health import Level, examination, own_worker, worst


class Command(commands.Command):
    help = "Say what is wrong with this install. It changes nothing."
    needs_home = False
    shared_options = ("json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--worker", action="store_true", help="only check that this host has a live worker"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        checks = [own_worker()] if options["worker"] else examination()
        lines = (f"{c.level:<9}{c.name:<10}{c.message} {c.detail}".rstrip() for c in checks)
        self.answer(options, {"status": worst(checks), "checks": list(map(asdict, checks))}, lines)
        if failed := [check.name for check in checks if check.level is Level.ERROR]:
            raise UserError(f"Something is wrong with: {', '.join(dict.fromkeys(failed))}.")
