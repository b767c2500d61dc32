import re
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from annotation.intake.books import excerpt_table, read_book
from annotation.passages.models import Permission, Split
from tropebench.errors import UserError
from tropebench.files.reader import Source
from tropebench.site.importing import ImportingCommand
from tropebench.site.transfer import import_passage_table
from tropebench.wording import quote

DETAILS = ("work", "author", "permission", "split")


class Command(ImportingCommand):
    help = "List a long text's paragraphs, or cut excerpts from it."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "ranges", nargs="*", metavar="FIRST-LAST", help="paragraphs; each range is a passage"
        )
        parser.add_argument("--work", help="default: the title in a Project Gutenberg header")
        parser.add_argument("--author")
        parser.add_argument("--permission", choices=Permission.values)
        parser.add_argument("--split", choices=Split.values)

    def handle(self, *args: Any, **options: Any) -> None:
        warnings: list[str] = []
        book = read_book(Source.from_path(options["file"]), warnings)
        self.note(*(f"Warning: {warning}" for warning in warnings))
        texts = dict(enumerate(book.paragraphs, 1))
        if not options["ranges"]:
            lines = (
                f"{n:>5} {len(text.split()):>4} words  {' '.join(text.split())[:70]}"
                for n, text in texts.items()
            )
            return self.answer(options, {**book.details, "paragraphs": book.paragraphs}, lines)
        details = book.details | {name: options[name] for name in DETAILS if options[name]}
        if not details.get("work"):
            raise UserError("Name the work (--work), which links its excerpts.")
        runs = [_numbers(wanted, len(texts)) for wanted in dict.fromkeys(options["ranges"])]
        table = excerpt_table(runs, texts, details, options["file"].name)
        self.load(options, lambda job: import_passage_table(table, job, only_new=True))


def _numbers(wanted: str, most: int) -> list[int]:
    found = re.fullmatch(r"(\d{1,9})(?:[-–](\d{1,9}))?", wanted)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= most:
        raise UserError(f"{quote(wanted)} is not a range of paragraphs. Write FIRST-LAST, within 1-{most}.")
    return list(range(first, last + 1))
