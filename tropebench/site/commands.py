"""What the commands share: setting up, reporting errors, and the types of their arguments."""

import errno
import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from evaluation.grading.scores import Score
from tropebench.errors import UserError
from tropebench.site import install
from tropebench.wording import count


class Command(BaseCommand):
    needs_home = True
    needs_whole_demo = True  # so it first finishes one that is half loaded
    shared_options: tuple[str, ...] = ()  # any of "benchmark", "json" and "map"

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        *(
            "--version",
            "--verbosity",
            "--settings",
            "--pythonpath",
            "--traceback",
            "--no-color",
            "--force-color",
        )
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        if "benchmark" in self.shared_options:
            parser.add_argument("--benchmark", metavar="SLUG", help="needed once there are several")
        if "map" in self.shared_options:
            parser.add_argument(
                "--map", action="append", default=[], metavar="THEIRS=OURS", help="rename a column"
            )
        if "json" in self.shared_options:
            add_json_option(parser)
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_home:
                install.prepare()
                if self.needs_whole_demo:
                    install.finish_demo()
            return super().execute(*args, **options)
        except UserError as error:
            raise CommandError(error) from error
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            raise CommandError(f"The disk is full: {error.filename or error.strerror}.") from error
        except DatabaseError as error:
            raise CommandError(f"The database could not be used: {error}") from error

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def note(self, *lines: str) -> None:
        """Write progress or warnings to standard error, so that standard output can be parsed."""
        for line in lines:
            self.stderr.write(line, style_func=str)

    def answer(self, options: dict[str, Any], document: Any, lines: Iterable[str]) -> None:
        self.say(json.dumps(document, indent=2, allow_nan=False) if options["json"] else "\n".join(lines))


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ArgumentTypeError(f"should be a whole number from {least:,} to {most:,}")
        return int(text)

    return parse


def dollars(text: str) -> Decimal:
    try:
        if 0 <= (amount := Decimal(text)) <= 1_000_000:
            return amount
    except InvalidOperation:
        pass
    raise ArgumentTypeError("should be an amount in dollars, such as 2.50")


def hours(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 10_000:
            return float(text)
    raise ArgumentTypeError("should be a number of hours above 0, such as 7.5")


def figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"


def precision_and_recall(score: Score) -> str:
    ignored = f" ({count(score.ignored, 'guess', 'guesses')} ignored)" if score.ignored else ""
    unsure = f"; {count(score.unsure, 'reply is', 'replies are')} unsure" * bool(score.unsure)
    return f"precision {figure(score.precision)}{ignored}, recall {figure(score.recall)}{unsure}"
