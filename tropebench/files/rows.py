"""A table once it is read: typed access to cells, and errors that say where they are."""

import ast
import datetime
import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from dateutil import parser as dates

from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.decoding import UNSTORABLE, tidy
from tropebench.wording import count, quote

T = TypeVar("T")

PROBLEMS_SHOWN = 20
LIST_ITEM = re.compile(r"(?:\\.|[^|])+", re.DOTALL)
LIST_ESCAPE = re.compile(r"\\([|\\\[])")


def spelling(word: str) -> str:
    """Return the name of a column or a choice without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word).casefold())


def _as_list(text: str) -> list[Any]:
    """Split a cell on |, unless it is a list as Python or JSON writes one, which is what pandas saves."""
    for read in (json.loads, ast.literal_eval) if text.startswith("[") and text.endswith("]") else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            found = (
                read(text) if read is json.loads or len(text) < 100_000 else None
            )  # Python's parser is greedy
            if isinstance(found, list) and all(isinstance(one, str) for one in found):
                return found
    return [LIST_ESCAPE.sub(r"\1", item) for item in LIST_ITEM.findall(text)]


class FileName(str):
    """An id that nobody chose: it is only the name of the file that the row came from."""


@dataclass(frozen=True)
class Row:
    place: str
    cells: dict[str, Any]

    def __contains__(self, column: str) -> bool:
        return column in self.cells

    def error(self, column: str, cause: str) -> UserError:
        return UserError(f"{self.place}, column {column}: {cause}")

    def text(self, column: str, *, required: bool = False, most: int = 0) -> str:
        text = self._scalar(column, self.cells.get(column))
        if required and not text:
            raise self.error(column, "it is empty.")
        if most and len(text) > most:
            raise self.error(column, f"it has {len(text):,} characters, and the limit is {most:,}.")
        return text

    def line(self, column: str, *, required: bool = False, most: int = limits.ID_CHARACTERS) -> str:
        """Return the cell as a name or an id, in which any run of white space is one space."""
        return " ".join(self.text(column, required=required, most=most).split())

    def items(self, column: str) -> tuple[str, ...]:
        """Return the cell as a list of names. In text with no |, each line is one."""
        texts = self.texts(column)
        if len(texts) == 1 and isinstance(cell := self.cells[column], str) and "|" not in cell:
            texts = texts[0].splitlines()
        return tuple(dict.fromkeys(" ".join(text.split()) for text in texts if text.strip()))

    def texts(self, column: str) -> list[str]:
        """Return the cell as a list whose items keep their line breaks."""
        cell = self.cells.get(column)
        if not isinstance(cell, list):
            cell = _as_list(self.text(column))
        return [text for item in cell if (text := self._scalar(column, item))]

    def verbatim(self, column: str) -> str:
        """Return the cell as text that may itself be JSON, whether or not the file quoted it."""
        cell = self.cells.get(column)
        return json.dumps(cell, default=str) if isinstance(cell, dict | list) else self.text(column)

    def choice(self, column: str, choices: Iterable[str], default: str) -> str:
        options = {spelling(choice): choice for choice in choices}
        if not (text := self.text(column)):
            return default
        if spelling(text) not in options:
            raise self.error(column, f"{quote(text)} is not one of {', '.join(options.values())}.")
        return options[spelling(text)]

    def yes_or_no(self, column: str) -> bool | None:
        said = self.choice(column, ("yes", "no", "true", "false", "y", "n", "1", "0"), "")
        return said in ("yes", "true", "y", "1") if said else None

    def url(self, column: str) -> str:
        url = self.text(column, most=2000)
        if url and not re.fullmatch(r"https?://\S+", url, re.IGNORECASE):
            raise self.error(column, f"{quote(url)} is not an address that starts with http:// or https://.")
        return url

    def whole_number(self, column: str) -> int | None:
        if not (text := self.text(column)):
            return None
        # Three digits after the point could be thousands, so they are taken only before an exponent.
        is_number = re.fullmatch(r"\d{1,9}([.,]\d{1,2}|([.,]\d+)?[eE]\+?0*\d)?", text)
        if not is_number or not (number := float(text.replace(",", "."))).is_integer():
            raise self.error(column, f"{quote(text)} is not a whole number in plain digits, such as 1200.")
        return int(number)

    def number(self, column: str) -> float | None:
        text = self.text(column).replace("−", "-")
        if text.casefold() in ("", "na", "n/a", "nan"):
            return None
        # A comma is a decimal point, but for where it could mark thousands.
        is_plain = re.fullmatch(r"[-+]?(\d+[.,]?\d*|\.\d+)([eE][-+]?\d{1,2})?", text) and len(text) < 40
        if not is_plain or re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
            raise self.error(column, f"{quote(text)} is not a plain number, such as 1234.5.")
        return float(text.replace(",", "."))

    def date(self, column: str) -> datetime.date | None:
        """Return the cell as a date, or None if empty. A year or a month alone stands for its first day."""
        if not (text := self.text(column)):
            return None
        year_first = bool(re.match(r"\d{4}", text))
        # Parsed under both orders and two default years: whatever the text leaves open comes out unequal.
        try:
            readings = {
                dates.parse(text, default=datetime.datetime(year, 1, 1), dayfirst=day, ignoretz=True).date()
                for year, day in ((1904, False), (1908, not year_first))
            }
        except (ValueError, OverflowError):
            raise self.error(column, f"{quote(text)} is not a date. Write it as YYYY-MM-DD.") from None
        if len(readings) > 1 or not re.search(r"\d{4}", text):
            raise self.error(column, f"{quote(text)} could be more than one date. Write it as YYYY-MM-DD.")
        return readings.pop()

    def _scalar(self, column: str, cell: Any) -> str:
        if isinstance(cell, dict | list):
            raise self.error(column, "it should be plain text, not a list or a record.")
        if isinstance(cell, float) and cell.is_integer():
            cell = int(cell)
        text = "" if cell is None else str(cell)
        if UNSTORABLE.search(text):
            raise self.error(column, "it holds a null character or half of a surrogate pair.")
        return tidy(text)


@dataclass
class Table:
    name: str
    rows: list[Row]
    warnings: list[str] = field(default_factory=list)

    def parse(self, parse_row: Callable[[Row], T]) -> list[T]:
        """Parse every row before refusing, so that one attempt shows everything there is to fix."""
        parsed, problems = [], []
        for row in self.rows:
            try:
                parsed.append(parse_row(row))
            except UserError as error:
                problems.append(str(error))
                if len(problems) > PROBLEMS_SHOWN:
                    break
        self.refuse(problems)
        return parsed

    def refuse(self, problems: list[str]) -> None:
        if len(problems) == 1:
            raise UserError(f"{self.name}: {problems[0]}")
        if problems:
            many = len(problems) > PROBLEMS_SHOWN
            total = f"more than {PROBLEMS_SHOWN} problems" if many else count(len(problems), "problem")
            raise UserError("\n".join([f"{self.name} has {total}:", *problems[:PROBLEMS_SHOWN]]))


class Seen:
    """A record of what earlier rows were about, which refuses a second row about the same thing."""

    def __init__(self) -> None:
        self._places: dict[object, str] = {}

    def add(self, thing: object, row: Row, column: str, name: str) -> None:
        if thing in self._places:
            raise row.error(column, f"{name} is already in {self._places[thing]}.")
        self._places[thing] = row.place
