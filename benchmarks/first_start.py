"""Seconds from `tropebench serve` on an empty home to its first page, and then to the demo's leaderboard."""

import time

import harness


def main() -> None:
    options = harness.parser(__doc__).parse_args()
    with harness.new_site() as site:
        started = time.perf_counter()
        with site.serving() as client:
            assert "Start your own" in client.get("/").text
            figures = {"first_page_seconds": site.answered_at, "seconds": time.perf_counter()}
            client.get("/b/demo/")
            figures["with_demo_seconds"] = time.perf_counter()
            while "Baseline: nothing" not in client.get("/b/demo/leaderboard/demo-1/").text:
                time.sleep(0.5)
            figures["with_baselines_seconds"] = time.perf_counter()
    harness.report({name: round(at - started, 1) for name, at in figures.items()}, options.json)


if __name__ == "__main__":
    main()
