"""What the benchmarks share: a throwaway install behind the real server, made-up data, and timing."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

import httpx

PASSWORD = "a benchmark's password"
SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvw" for vowel in "aeiou"]


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = {
            **os.environ,
            "TROPEBENCH_HOME": str(folder / "home"),
            "DATABASE_URL": "",
            "REDIS_URL": "",
        }
        self.program = [sys.executable, "-P", "-m", "tropebench"]
        self.url = self.link = ""
        self.answered_at = 0.0  # when the last invitation's page came

    def run(self, *arguments: object) -> str:
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True).stdout

    def load(self, kind: str, rows: Iterable[dict[str, object]]) -> None:
        file = self.folder / f"{kind}.jsonl"
        file.write_text("".join(json.dumps(row) + "\n" for row in rows))
        self.run("import", kind, file)

    @contextmanager
    def serving(self, *arguments: str) -> Iterator[httpx.Client]:
        """Start the server, and yield a client that is signed in as the first admin."""
        command = [*self.program, "serve", "--port", "0", *arguments]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                link = next(found for line in server.stdout if (found := re.match(r"(\S+)/join/\S+", line)))
                self.url = link[1]
                yield self.join(link[0], "owner")
            finally:
                server.terminate()

    def join(self, link: str, name: str) -> httpx.Client:
        client = httpx.Client(base_url=self.url, timeout=120, trust_env=False)
        token = client.get(link).cookies["tropebench_csrf"]
        self.answered_at = time.perf_counter()
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "csrfmiddlewaretoken": token}
        assert client.post(link, data=form).is_redirect
        client.headers["X-CSRFToken"] = client.cookies["tropebench_csrf"]
        return client


@contextmanager
def new_site() -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder:
        yield Site(Path(folder))


def words(rng: random.Random, number: int) -> str:
    return " ".join("".join(rng.choices(SYLLABLES, k=rng.randint(1, 4))) for _ in range(number))


def made_up_tropes(number: int) -> list[dict[str, object]]:
    """Return made-up tropes, each with as much text as a starter trope has."""
    rng = random.Random(1)
    prose = ("definition", "present_when", "absent_when", "example", "counterexample")
    return [
        {
            "id": f"t{n}",
            "name": f"{words(rng, 2).title()} {n}",
            "category": f"Category {n % 8}",
            "broader": f"t{n - 8}" if n % 5 == 0 and n > 8 else "",
            "confusable_with": [f"t{rng.randrange(number)}" for _ in range(2)],
            **{field: words(rng, 33) for field in prose},
        }
        for n in range(number)
    ]


def milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def p95(times: Iterable[float]) -> float:
    return round(quantiles(times, n=20, method="inclusive")[-1], 1)


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("--json", action="store_true")
    return made


def report(figures: dict[str, float], as_json: bool) -> None:
    print(
        json.dumps(figures) if as_json else "\n".join(f"{name}: {value}" for name, value in figures.items())
    )
