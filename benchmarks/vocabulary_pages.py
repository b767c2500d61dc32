"""How long the vocabulary pages take with a large vocabulary."""

from functools import partial

import harness

PAGES = {
    "list": "",
    "search": "?q=the+ba",
    "trope": "1000/",
    "edit": "1000/edit/",
    "checks": "checks/",
    "guide": "guide/",
}


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--file", help="a vocabulary of 1,000 tropes or more (default: 2,247 made-up ones)")
    parser.add_argument("--map", action="append", default=[])
    options = parser.parse_args()
    with harness.new_site() as site:
        if options.file:
            site.run("import", "vocabulary", options.file, *(f"--map={pair}" for pair in options.map))
        else:
            site.load("vocabulary", harness.made_up_tropes(2247))
        with site.serving("--no-worker") as client:

            def fetch(path: str) -> None:
                client.get(f"/b/main/vocabulary/{path}").raise_for_status()

            figures = {"first_page_ms": round(harness.milliseconds(partial(fetch, "")))} | {
                f"{name}_p95_ms": harness.p95(harness.milliseconds(partial(fetch, path)) for _ in range(30))
                for name, path in PAGES.items()
            }
    harness.report(figures, options.json)


if __name__ == "__main__":
    main()
