"""How long freezing takes, then the new release's leaderboard, and then the worker with its baselines."""

import random
import time
from functools import partial

import harness
import httpx

FREEZE = """
import time
from evaluation.releases.freezing import freeze
started = time.perf_counter()
freeze(Benchmark.objects.get(), "v1", "off", None)
print(time.perf_counter() - started)
"""


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--passages", type=int, default=3000)
    options, rng = parser.parse_args(), random.Random(1)
    keys = [f"p{n}" for n in range(options.passages)]
    with harness.new_site() as site:
        site.load("vocabulary", harness.made_up_tropes(300))
        site.load("passages", ({"id": key, "text": harness.words(rng, 290)} for key in keys))
        site.load(
            "gold", ({"passage": k, "tropes": [f"t{t}" for t in rng.sample(range(99), 3)]} for k in keys)
        )
        figures = {"freeze_ms": round(1000 * float(site.run("shell", "-v0", "-c", FREEZE)), 1)}
        with site.serving() as client:
            page, started = partial(client.get, "/b/main/leaderboard/v1/"), time.perf_counter()
            figures["first_page_ms"] = round(harness.milliseconds(page))
            while client.get("/b/main/leaderboard/v1/baselines/").status_code == httpx.codes.NO_CONTENT:
                time.sleep(0.5)
            figures["worker_seconds"] = round(time.perf_counter() - started, 1)
            figures["page_with_baselines_ms"] = round(harness.milliseconds(page))
    harness.report(figures, options.json)


if __name__ == "__main__":
    main()
