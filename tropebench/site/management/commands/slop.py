from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from evaluation.judged.writing.slop import find_slop
from tropebench.files import limits
from tropebench.files.decoding import decode
from tropebench.files.reader import Columns, Source, named, read_table
from tropebench.site import commands

COLUMNS = Columns(required=("text",), names=("id", "text"))


class Command(commands.Command):
    help = "Count overused words, stock turns and repetition per 1,000 words, with no database."
    needs_home = False
    shared_options = ("map", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="with the column text")
        parser.add_argument(
            "--list", type=Path, metavar="FILE", help="your own words and phrases, one a line"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        table, overused = read_table(Source.from_path(options["file"], options["map"]), COLUMNS), None
        if options["list"]:
            with named(source := Source.from_path(options["list"])):
                overused = decode(source.data, table.warnings)
        rows = table.parse(
            lambda row: (row.line("id") or row.place, row.text("text", most=limits.PASSAGE_CHARACTERS))
        )
        found = [(name, find_slop(text, overused)) for name, text in rows]
        self.note(*(f"Warning: {warning}" for warning in table.warnings))
        details = [
            {
                "id": name,
                "words": slop.words,
                "hits": [{"kind": kind, "text": text} for text, kind in slop.parts() if kind],
            }
            for name, slop in found
        ]
        document = {"scores": [slop.rate for _, slop in found], "texts": details}
        self.answer(options, document, (f"{name}\t{slop.rate:.1f}" for name, slop in found))
