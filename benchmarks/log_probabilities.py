"""GPTScore from a server that you have started, against the same weights as a local model."""

import json

from harness import new_site, parser, report

TEXTS = [
    ("An old fisherman spends a winter teaching a girl to mend nets.", "A teacher passes on his trade."),
    ("The bus was late.", "Naïve passengers waited 🚌 for it,\nand waited."),
    ("Le café était fermé.", "The café was shut."),
    ("Rain.", "Wet"),
]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("address", help="the server's, ending in /v1")
    arguments.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    options = arguments.parse_args()
    with new_site() as site:
        file = site.folder / "texts.json"
        file.write_text(json.dumps([{"source": source, "text": text} for source, text in TEXTS]))
        site.run("model", "add", "served", f"openai/{options.model}", "--api-base", options.address)
        served, local = (
            json.loads(site.run("gptscore", file, "--model", name, "--concurrency=1", "--json"))["scores"]
            for name in ("served", f"local/{options.model}")
        )
    figures = {f"served_{n}": score for n, score in enumerate(served)}
    figures |= {f"local_{n}": score for n, score in enumerate(local)}
    gap = max(abs(one - other) for one, other in zip(served, local, strict=True))
    report(figures | {"largest_gap": gap}, options.json)


if __name__ == "__main__":
    main()
