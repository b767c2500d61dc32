"""How often the slop count ranks a model's story above a person's."""

import json
import re
from pathlib import Path
from statistics import fmean, median

from harness import parser, report

from evaluation.judged.writing.slop import find_slop

PIECE_WORDS = 1400  # about the length of a TTCW story
BOOKS = {"legend_land_vol1.latin1.txt": "latin-1", "smith_a_lover_in_homespun.txt": "utf-8"}


def pieces_by_people(folder: Path) -> list[str]:
    books = ((folder / name).read_text(encoding) for name, encoding in BOOKS.items())
    text = "".join(re.split(r"\*\*\* ?(?:START|END) OF.*", book)[1] for book in books)
    words = re.findall(r"\S+\s*", text)
    return ["".join(words[at : at + PIECE_WORDS]) for at in range(0, len(words) - PIECE_WORDS, PIECE_WORDS)]


def share_higher(models: list[float], people: list[float]) -> float:
    return round(fmean(model > person for model in models for person in people), 3)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("data", type=Path, help="a folder that holds ttcw/ and gutenberg/")
    arguments.add_argument("--list", type=Path, help="another list than the shipped one")
    options = arguments.parse_args()
    overused = options.list and options.list.read_text()
    rows = map(json.loads, (options.data / "ttcw/passages.jsonl").read_text().splitlines())
    stories = [row["text"] for row in rows if not row["text"].startswith("http")]
    models, people = (
        [find_slop(text, overused).rate for text in texts]
        for texts in (stories, pieces_by_people(options.data / "gutenberg"))
    )
    figures = {
        "stories": len(models),
        "pieces": len(people),
        "higher": share_higher(models, people),
        "higher_than_unseen_pieces": share_higher(models, people[1::2]),
        "median_of_models": round(median(models), 1),
        "median_of_people": round(median(people), 1),
    }
    report(figures, options.json)


if __name__ == "__main__":
    main()
