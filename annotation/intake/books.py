"""Long plain texts: Project Gutenberg's framing, hard wraps, and excerpts."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, pairwise
from statistics import median
from typing import Any
from zlib import crc32

from dateutil import parser as dates

from tropebench.errors import UserError
from tropebench.files.decoding import decode, tidy
from tropebench.files.reader import Source, named
from tropebench.files.rows import Row, Table
from vocabulary.names import new_id

START = re.compile(
    r"^\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]*\*{3}|^\*END\*THE SMALL PRINT.*", re.M | re.I
)
END = re.compile(r"^(?:\*{3} ?)?End of (?:the |this )?Project Gutenberg", re.M | re.I)
CREDIT = re.compile(r"(?:Produced|E-?text prepared|Transcribed) (?:by|from)", re.I)
ILLUSTRATION = re.compile(r"\[Illustration[^\[\]]*\]")
ITALICS = re.compile(r"(?<!\w)_([^_]+)_(?!\w)")
WIDEST_WRAP = 100


@dataclass(frozen=True)
class Book:
    paragraphs: list[str]
    details: dict[str, Any]  # what its header says, under our column names


def read_book(source: Source, warnings: list[str]) -> Book:
    with named(source):
        text, details = decode(source.data, warnings), {}
        if start := START.search(text):
            details = _header(text[: start.start()])
            text = ILLUSTRATION.sub("", END.split(text[start.end() :])[0])
        paragraphs = paragraphs_in(text)
        if start:
            paragraphs = [ITALICS.sub(r"\1", p) for n, p in enumerate(paragraphs) if n or not CREDIT.match(p)]
        if not paragraphs:
            raise UserError("it is empty.")
    return Book(paragraphs, details)


def paragraphs_in(text: str) -> list[str]:
    blocks = [block.split("\n") for block in re.split(r"\n\s*\n", text.strip()) if block.strip()]
    inner = [len(line) for lines in blocks for line in lines[:-1]]
    is_wrapped = (
        bool(inner) and median(inner) >= 50 and sum(n > WIDEST_WRAP for n in inner) <= len(inner) / 20
    )
    if not is_wrapped:
        # With no empty lines at all, as word processors save it, each line is a paragraph.
        return (
            [tidy(line) for line in blocks[0]] if len(blocks) == 1 else [tidy("\n".join(b)) for b in blocks]
        )
    return [tidy(_unwrapped(lines, median(inner))) for lines in blocks]


def _unwrapped(lines: list[str], width: float) -> str:
    """Join the hard-wrapped lines of a paragraph.

    A break stays if the next word would have fitted well inside the line: that is verse, or a list.
    """
    text = lines[0].strip()
    for before, line in pairwise(lines):
        is_meant = len(before.rstrip()) + 1 + len(line.split()[0]) < 0.75 * width
        text += ("\n" if is_meant else "" if text.endswith("--") else " ") + line.strip()
    return text


def _header(text: str) -> dict[str, Any]:
    def field(name: str, between_lines: str = " ") -> str:
        found = re.search(rf"^{name}: *(.+(\n +\S.*)*)", text, re.M | re.I)  # it may run on, indented
        lines = found[1].splitlines() if found else []
        return between_lines.join(" ".join(line.split()) for line in lines)

    details = {"work": field("Title"), "author": field("Author", " and "), "permission": "public_domain"}
    if re.search("copyrighted Project Gutenberg", text, re.I):
        details["permission"] = "unknown"
    if number := re.search(r"\[E-?(?:Book|text) #(\d+)\]", text, re.I):
        details["citation"] = f"Project Gutenberg ebook {number[1]}"
    with suppress(ValueError, OverflowError):
        # A month alone stands for its first day, and not for today's.
        day = dates.parse(re.split(r"\[|Most recently", field("Release Date"))[0], default=datetime(1, 1, 1))
        details |= {"public_since": str(day.date())} if day.year > 1 else {}
    return details


def excerpts(chosen: Mapping[int, str], details: Mapping[str, Any], name: str) -> Table:
    """Return a table with a passage for each unbroken run of the chosen paragraphs, linked by `work`."""
    if not chosen or not details.get("work"):
        raise UserError("Choose at least one paragraph, and name the work.")
    runs = groupby(enumerate(sorted(chosen)), lambda pair: pair[1] - pair[0])
    return excerpt_table([[number for _, number in run] for _, run in runs], chosen, details, name)


def excerpt_table(
    runs: Iterable[list[int]], texts: Mapping[int, str], details: Mapping[str, Any], name: str
) -> Table:
    stem = new_id(details["work"], ())[:40].rstrip("-")
    rows = []
    for run in runs:
        text = "\n\n".join(texts[n] for n in run)
        # The checksum tells apart two volumes that share a title and a paragraph's number.
        cells = {
            "source": "obscure",
            **details,
            "id": f"{stem}-{run[0]}-{crc32(text.encode()):08x}",
            "text": text,
        }
        rows.append(Row(f"paragraphs {run[0]} to {run[-1]}", cells))
    return Table(name, rows)
