"""Small helpers for the sentences that pages and commands share."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def some(names: Iterable[str], most: int = 5) -> str:
    """The first few of a list that may be long."""
    listed = list(names)
    rest = f" and {len(listed) - most:,} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + rest


def quote(text: str, most: int = 60) -> str:
    return f'"{text[:most]}…"' if len(text) > most else f'"{text}"'
