"""Moving every row from one database to another, whichever engines they are."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

OUR_PACKAGES = ("tropebench", "vocabulary", "annotation", "evaluation")
PASSING = ("sessions.Session", "calls.Worker")  # true only of the moment, so never carried over
ROWS_AT_ONCE = 2000


class Schema:
    """How a database stands to this version's migrations."""

    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self._executor = MigrationExecutor(database)
        loader = self._executor.loader
        self.is_empty = not any(app == "vocabulary" for app, _ in loader.applied_migrations)
        self.is_behind = bool(self._executor.migration_plan(loader.graph.leaf_nodes()))
        ours = {model._meta.app_label for model in kept_models()}
        self.is_ahead = any(
            key[0] in ours for key in set(loader.applied_migrations) - set(loader.graph.nodes)
        )

    def create_if_blank(self) -> None:
        """Make a SQLite database with no tables as the models stand, and record every migration as applied.

        That takes a tenth of the time of replaying them. A test holds the two results equal. On PostgreSQL
        they would differ in the width of an id in one of Django's own tables, so there they are replayed.
        """
        database, recorder = self._executor.connection, self._executor.recorder
        if database.vendor != "sqlite" or database.introspection.table_names():
            return
        with database.schema_editor() as editor:  # one transaction
            tables: list[Any] = [recorder.Migration, *apps.get_models()]
            for model in tables:
                if model._meta.can_migrate(database):
                    editor.create_model(model)
            for app, name in self._executor.loader.disk_migrations:
                recorder.record_applied(app, name)

    def catch_up(self) -> None:
        self._executor.migrate(self._executor.loader.graph.leaf_nodes())


def kept_models() -> list[type[models.Model]]:
    return [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_config.name.startswith(OUR_PACKAGES) and model._meta.label not in PASSING
    ]


@contextmanager
def sqlite_at(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """Open an SQLite file as a second database, for as long as the block lasts."""
    alias = f"file-{uuid.uuid4().hex}"
    wanted = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}
    wanted_options = {"OPTIONS": {"init_command": "PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"}}
    settings = connections.configure_settings({DEFAULT_DB_ALIAS: wanted | wanted_options})
    connections[alias] = database = DatabaseWrapper(settings[DEFAULT_DB_ALIAS], alias)
    try:
        yield database
    finally:
        database.close()
        del connections[alias]


def copy_sqlite(source: Path, target: Path) -> None:
    """Copy a database as it stood at one moment, with its log folded in. Writers are not held up."""
    with closing(sqlite3.connect(source, timeout=30)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # so that it stays one file


def replace_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace the target's rows with the source's, all or nothing.

    Foreign keys are checked at the commit, so the order of the tables does not matter.
    """
    kept = kept_models()
    emptied = [model._meta.db_table for model in (*kept, *map(apps.get_model, PASSING))]
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), emptied):
            cursor.execute(statement)
        for model in kept:
            # Plain query sets: a default manager may hide rows, such as withdrawn passages.
            rows = (
                models.QuerySet[models.Model](model, using=source.alias).order_by("pk").iterator(ROWS_AT_ONCE)
            )
            while batch := list(islice(rows, ROWS_AT_ONCE)):
                models.QuerySet[models.Model](model, using=target.alias).bulk_create(batch)
        for statement in target.ops.sequence_reset_sql(no_style(), kept):
            cursor.execute(statement)
