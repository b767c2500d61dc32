"""Seconds from `tropebench serve` on an empty home to the demo's leaderboard, signed in."""

import time

import harness


def main() -> None:
    options = harness.parser(__doc__).parse_args()
    with harness.new_site() as site:
        started = time.perf_counter()
        with site.serving() as client:
            assert "Baseline" in client.get("/b/demo/leaderboard/demo-1/").text
            seconds = time.perf_counter() - started
    harness.report({"seconds": round(seconds, 1)}, options.json)


if __name__ == "__main__":
    main()
