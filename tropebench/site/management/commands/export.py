import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tropebench.errors import UserError
from tropebench.files.writer import CONTENT_TYPES
from tropebench.site import commands
from tropebench.site.transfer import FORMATS, KINDS, export_file
from vocabulary.benchmarks import find_benchmark


class Command(commands.Command):
    help = "Export the vocabulary, passages, labels or gold."
    shared_options = ("benchmark",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=KINDS)
        parser.add_argument("--format", choices=FORMATS, help="default: the output's extension, else jsonl")
        parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        output: Path | None = options["output"]
        suffix = output.suffix[1:].lower().replace("yml", "yaml") if output else ""
        file_format = options["format"] or (suffix if suffix in CONTENT_TYPES else "jsonl")
        if file_format in ("xlsx", "doccano") and not output and sys.stdout.isatty():
            raise UserError("That format cannot be shown in a terminal. Name a file with --output.")
        try:
            chunks = export_file(options["kind"], find_benchmark(options["benchmark"]), file_format, None)
            _write(output, chunks) if output else sys.stdout.buffer.writelines(chunks)
        except BrokenPipeError:
            sys.stdout = None  # the reader has seen enough; this keeps Python from flushing at exit
        except OSError as error:
            raise UserError(f"{output or 'Standard output'}: {error.strerror}.") from error


def _write(output: Path, chunks: Iterable[bytes]) -> None:
    """Write the chunks to the file, so that an export that fails leaves an earlier file as it was."""
    is_device = output.exists() and not output.is_file()
    draft = output if is_device else output.with_name(f".{output.name}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(chunks)
        if not is_device:
            draft.replace(output)
    finally:
        if not is_device:
            draft.unlink(missing_ok=True)
