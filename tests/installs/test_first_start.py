"""The first start makes its tables at once, and loads the demo while it already serves."""

import json

import pytest

from tests.support.install import Install, eventually

SCHEMA = """
import json
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

look, found = connection.introspection, {}
with connection.cursor() as cursor:
    for table in look.table_names():
        described = look.get_table_description(cursor, table)
        columns = [(c.name, c.type_code, c.null_ok, c.default) for c in described]
        rules = [rule | {"definition": None} for rule in look.get_constraints(cursor, table).values()]
        found[table] = sorted(json.dumps(one, sort_keys=True) for one in columns + rules)
found["applied"] = sorted(MigrationRecorder(connection).applied_migrations())
print(json.dumps(found))
"""


@pytest.mark.both_setups
def test_a_new_database_is_what_the_migrations_would_make(install, tmp_path_factory):
    with Install(tmp_path_factory.mktemp("new"), is_migrated=False) as new:
        new.run("benchmark", "list")
        made, migrated = (json.loads(one.run("shell", "-v0", "-c", SCHEMA).stdout) for one in (new, install))
    assert len(made) > 60
    assert made == migrated


@pytest.mark.both_setups
def test_a_start_that_is_killed_while_the_demo_loads_leaves_it_to_be_finished(new_install):
    server = new_install.serve("--no-worker")
    server.kill()
    server.wait()
    assert new_install.ask("Benchmark.objects.get().next_demo_step")
    new_install.serve()
    eventually(lambda: new_install.ask("Run.objects.filter(kind='baseline').count()") == 10, 90)
    rows = new_install.json("leaderboard", "demo-2")["rows"]
    assert [round(row["f1"], 2) for row in rows if row["kind"] == "imported"] == [0.84, 0.79]
