"""Importing passages of 400 words while an annotator saves, and exporting them again.

A file may hold 200 MB, so more than 50,000 passages go in several, one after the other.
"""

import json
import os
import random
import re
import subprocess
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import harness
import httpx

ROOT = "/b/main/label/"
IN_A_FILE = 50_000


def write_files(folder: Path, passages: int) -> Iterator[Path]:
    rng = random.Random(1)
    words = harness.words(rng, 20_000).split()
    for start in range(0, passages, IN_A_FILE):
        with (path := folder / f"passages-{start}.jsonl").open("w") as file:
            for n in range(start, min(start + IN_A_FILE, passages)):
                print(json.dumps({"id": f"p{n}", "text": " ".join(rng.choices(words, k=400))}), file=file)
        yield path


def keep_saving(client: httpx.Client, until: threading.Event) -> list[float]:
    [task] = re.findall(r'data-pk="(\d+)"', client.get(ROOT).text)
    times: list[float] = []
    while not until.wait(0.1):
        saved = client.post(
            f"{ROOT}{task}/save/", json={"changes": {"note": {"value": f"Note {len(times)}"}}}
        )
        times.append(1000 * saved.raise_for_status().elapsed.total_seconds())
    return times


def export_figures(site: harness.Site, client: httpx.Client) -> dict[str, float]:
    started = time.perf_counter()
    with client.stream("POST", "/b/main/files/export/", data={"kind": "passages", "format": "csv"}) as reply:
        arrivals = [time.perf_counter() - started for _ in reply.raise_for_status().iter_bytes()]
    with subprocess.Popen([*site.program, "export", "passages"], env=site.env, stdout=subprocess.PIPE) as run:
        assert run.stdout
        size = sum(map(len, run.stdout))
        usage = os.wait4(run.pid, 0)[2]
    return {
        "export_first_byte_ms": round(1000 * arrivals[0]),
        "export_s": round(arrivals[-1], 1),
        "export_mb": round(size / 2**20),
        "export_peak_memory_mb": round(usage.ru_maxrss / 1024),
    }


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--passages", type=int, default=10_000)
    options = parser.parse_args()
    with harness.new_site() as site:
        files = list(write_files(site.folder, options.passages))
        site.load("vocabulary", harness.made_up_tropes(300))
        site.load("passages", [{"text": "The one that the annotator is reading."}])
        with site.serving("--no-demo", "--no-worker") as client, ThreadPoolExecutor() as pool:
            saving = pool.submit(keep_saving, client, done := threading.Event())
            try:
                took = harness.milliseconds(lambda: [site.run("import", "passages", file) for file in files])
            finally:
                done.set()
            saves = saving.result()
            figures = {
                "import_s": round(took / 1000, 1),
                "save_p95_ms": harness.p95(saves),
                "slowest_save_ms": round(max(saves)),
            }
            figures |= export_figures(site, client)
        figures["risks_s"] = round(harness.milliseconds(lambda: site.run("risks")) / 1000, 1)
    harness.report(figures, options.json)


if __name__ == "__main__":
    main()
