from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections

from annotation.passages.staging import discard_abandoned
from tropebench import home
from tropebench.errors import UserError
from tropebench.scratch import clear_abandoned
from tropebench.site.operations.databases import Schema
from vocabulary.models import Benchmark


def prepare() -> None:
    """Make TROPEBENCH_HOME and bring the database up to date. Commands that start together take turns."""
    try:
        with home.lock("setup"):
            schema = Schema(connections[DEFAULT_DB_ALIAS])
            if schema.is_ahead:
                raise UserError("A newer TropeBench has used this database. Upgrade, or restore a backup.")
            if schema.is_behind:
                schema.create_if_blank()
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            clear_abandoned()
            discard_abandoned()
    except OSError as error:
        raise UserError(f"TROPEBENCH_HOME ({home.HOME}) cannot be used: {error.strerror}.") from error


def finish_demo() -> None:
    """Finish a demo that a server is still loading, or was stopped in loading."""
    if Benchmark.objects.exclude(next_demo_step="").exists():
        from tropebench.site.demo import loading  # half a second to import, and seldom needed

        loading.finish_demo()
