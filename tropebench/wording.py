"""Small helpers for the sentences that pages and commands share."""

import re
from collections.abc import Iterable
from decimal import Decimal


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def some(names: Iterable[str], most: int = 5) -> str:
    """Join the first few names of a list that may be long, and say how many more there are."""
    listed = list(names)
    rest = f" and {len(listed) - most:,} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + rest


def quote(text: str, most: int = 60) -> str:
    return f'"{text[:most]}…"' if len(text) > most else f'"{text}"'


def percent(share: float | None) -> str:
    """Write a share as a percentage, never rounding it to none or all when it is neither."""
    if share is None:
        return "–"
    return "under 1%" if 0 < share < 0.005 else "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def dollars(amount: Decimal | float | None) -> str:
    """Write a sum to the cent, or to three places under five cents and four under one."""
    if amount is None:
        return "unknown"
    if 0 < amount < 0.0001:
        return "under $0.0001"
    places = 4 if 0 < amount < 0.01 else 3 if 0 < amount < 0.05 else 2
    return f"${Decimal(str(round(amount, 12))):,.{places}f}"


def without_flags(advice: object) -> str:
    """Drop the command-line options that a message names in brackets, for a page."""
    return re.sub(r" \(--[^)]*\)", "", str(advice))


def duration(minutes: float) -> str:
    if minutes < 90:
        return count(max(1, round(minutes)), "minute")
    hours = round(minutes / 30) / 2 if minutes < 600 else round(minutes / 60)
    return f"{hours:,g} hour{'s' * (hours != 1)}"
