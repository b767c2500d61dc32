"""A whole install in a temporary folder, run as separate processes."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests import settings

DATABASE = "tropebench.sqlite3"


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


@cache
def migrated_database():
    """Migrating takes longer than most of the tests that need it."""
    with tempfile.TemporaryDirectory() as folder, Install(Path(folder), is_team=False) as install:
        install.run("benchmark", "list")
        return (install.home / DATABASE).read_bytes()


class Install:
    def __init__(self, folder, is_team=settings.IS_TEAM):
        self.folder, self.is_team = folder, is_team
        self.home = folder / "home"
        self.program = [sys.executable, "-P", "-m", "tropebench"]
        self.env = {**os.environ, "TROPEBENCH_HOME": str(self.home), "DATABASE_URL": "", "REDIS_URL": ""}
        self._database = f"install_{uuid.uuid4().hex}"
        self._processes = []

    def __enter__(self):
        if self.is_team:
            self._sql(f"CREATE DATABASE {self._database}")
            url = urlsplit(settings.POSTGRES_URL)._replace(path=f"/{self._database}").geturl()
            self.env |= {"DATABASE_URL": url, "REDIS_URL": settings.TEST_REDIS_URL}
        return self

    def __exit__(self, *error):
        for process in self._processes:
            self.interrupt(process)
            print(process.log.read_text())
        if self.is_team:
            self._sql(f"DROP DATABASE {self._database} WITH (FORCE)")

    def run(self, *arguments, succeeds=True):
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=600
        )
        assert (done.returncode == 0) == succeeds, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def json(self, *arguments, **kwargs):
        return json.loads(self.run(*arguments, "--json", **kwargs).stdout)

    def ask(self, expression):
        """The value of an expression over the install's models."""
        return json.loads(
            self.run("shell", "-v0", "-c", f"import json; print(json.dumps({expression}))").stdout
        )

    def start(self, *arguments):
        log = self.folder / f"{arguments[0]}-{len(self._processes)}.log"
        with log.open("w") as output:
            command = [*self.program, *map(str, arguments)]
            process = subprocess.Popen(command, env=self.env, cwd=self.folder, stdout=output, stderr=output)
        process.log = log
        self._processes.append(process)
        return process

    def serve(self, *arguments):
        """The server's process, with its `url` and the first admin's `link`."""
        process = self.start("serve", "--port", "0", *arguments)
        found = eventually(
            lambda: (
                re.search(r"(?s)at (\S+)/ .*\n(\S+/join/\S+)\n", process.log.read_text()) or process.poll()
            )
        )
        assert process.poll() is None, process.log.read_text()
        process.link, process.url = found[2], found[1]
        return process

    def interrupt(self, process):
        if process.poll() is None:
            process.send_signal(signal.SIGINT)
            process.wait(30)

    def start_worker_if_needed(self):
        """With Redis, `run` relies on workers that are already there."""
        if self.is_team:
            self.start("worker")

    def seed(self, *lines):
        """Set things up in one process, with the tests' own helpers."""
        if not self.is_team and not self.home.exists():
            self.home.mkdir(mode=0o700)
            (self.home / DATABASE).write_bytes(migrated_database())
        start = [
            f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})",
            "from tropebench.site.install import prepare; prepare()",
            "from tests.support import story",
        ]
        self.run("shell", "-v0", "-c", "\n".join([*start, *lines]))

    def release_the_story(self):
        self.seed(
            "story.load(story.make_benchmark(), 'gold', story.GOLD)",
            "story.command('release', 'v1', '--gate', 'off')",
        )

    def _sql(self, statement):
        with psycopg.connect(settings.POSTGRES_URL, autocommit=True) as connection:
            connection.execute(statement)
