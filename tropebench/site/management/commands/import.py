from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from annotation.intake.folders import files_in, read_texts
from annotation.intake.peers import PeerOptions
from annotation.passages.table import COLUMNS
from tropebench.errors import UserError
from tropebench.files.reader import Source
from tropebench.files.report import Edit, Report
from tropebench.site.importing import ImportingCommand
from tropebench.site.transfer import KINDS, import_file, import_passage_table
from vocabulary.transfer import Import


class Command(ImportingCommand):
    help = "Import a vocabulary, passages, labels or gold."
    shared_options = ("benchmark", "map", "json")

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("kind", choices=KINDS)
        parser.add_argument("file", type=Path, help="for passages, also a folder of text or Markdown files")
        parser.add_argument(
            "--edits",
            choices=[edit.value for edit in Edit],
            default=Edit.MEANING,
            help="what a changed rule or text is: a wording fix keeps its labels (default: meaning)",
        )
        parser.add_argument(
            "--relabelled",
            action="store_true",
            help="labels or gold: every row was checked against today's rules",
        )
        parser.add_argument(
            "--annotator",
            action="append",
            default=[],
            metavar="[THEIRS=]NAME",
            help="from Label Studio or doccano: who made labels that name nobody; or a new name for someone",
        )
        parser.add_argument(
            "--empty-is-none", action="store_true", help="from doccano: no label means no tropes"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        kind, path = options["kind"], options["file"]

        def run(job: Import) -> Report:
            if job.benchmark.pk is None and kind in ("labels", "gold"):
                raise UserError(
                    f'There is no benchmark "{job.benchmark.slug}". Import its vocabulary and passages first.'
                )
            if kind == "passages" and path.is_dir():
                return import_passage_table(read_texts(files_in(path), COLUMNS, str(path)), job)
            peers = PeerOptions(tuple(options["annotator"]), options["empty_is_none"])
            return import_file(kind, Source.from_path(path, options["map"]), job, None, peers)

        self.load(options, run)
