"""Shortening a chart's labels, so that different names never look the same."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest


def shortened(names: Sequence[str], most: int) -> list[str]:
    """Cut each name to `most` characters. Names that begin alike keep the part where they differ."""
    alike = defaultdict(list)
    for name in dict.fromkeys(names):
        alike[_cut(name, most)].append(name)
    short, seen = {}, Counter[str]()
    for start, group in alike.items():
        shared, head = (
            next((n for n, column in enumerate(zip_longest(*group)) if len(set(column)) > 1), 0),
            most // 3,
        )
        for name in group:
            skipped = min(shared - 4, len(name) - (most - head - 1))
            label = (
                start
                if len(group) == 1 or len(name) <= most
                else _cut(f"{name[:head]}…{name[skipped:]}", most)
            )
            seen[label] += 1
            short[name] = label if seen[label] == 1 else f"{_cut(label, most - 4)} ({seen[label]})"
    return [short[name] for name in names]


def _cut(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1]}…"
