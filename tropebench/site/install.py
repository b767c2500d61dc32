from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tropebench import home
from tropebench.errors import UserError


def prepare() -> None:
    """Make TROPEBENCH_HOME and bring the database up to date. Commands that start together take turns."""
    try:
        with home.lock("setup"):
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except OSError as error:
        raise UserError(f"TROPEBENCH_HOME ({home.HOME}) cannot be used: {error.strerror}.") from error
