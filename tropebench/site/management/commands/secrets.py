import secrets
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tropebench.errors import UserError
from tropebench.site import commands


class Command(commands.Command):
    help = "Make the passwords that docker-compose.yml needs. Those that exist stay."
    needs_home = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            options["folder"].mkdir(parents=True, exist_ok=True)
            for path in (options["folder"] / name for name in ("postgres", "redis")):
                if not path.exists() or not path.stat().st_size:
                    path.write_text(secrets.token_hex(32))
                    path.chmod(
                        0o444
                    )  # each container reads it as another user; the volume is what is private
        except OSError as error:
            raise UserError(f"{options['folder']}: {error.strerror}.") from error
