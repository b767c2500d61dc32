"""A benchmark with a marker word in everything that must stay private."""

import json
import random

from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from tests.support import story
from tests.support.story import CURSE, HAZARD, REVENGE

WORDS = [
    "ash",
    "barn",
    "cart",
    "dusk",
    "elm",
    "fog",
    "gate",
    "hill",
    "ink",
    "jar",
    "kiln",
    "lamp",
    "moss",
    "net",
    "oar",
    "pear",
    "quay",
    "rope",
    "salt",
    "tide",
]
GOLD = ([HAZARD], [REVENGE], [REVENGE, CURSE])


def prose(seed):
    return " ".join(random.Random(seed).choices(WORDS, k=40)).capitalize() + "."


def passage(key, split="scored", **more):
    secret = "ZQ" if split == "scored" else "open"
    return {
        "id": f"{secret}{key}" if split == "scored" else key,
        "text": f"{secret}text {prose(key)}",
        "title": f"{secret}title",
        "author": f"{secret}author",
        "hint": f"ZQhint {prose(f'hint {key}')}",
        "permission": "granted",
        "permission_evidence": "ZQevidence",
        "split": split,
        **more,
    }


def plant(scored=24, demo=3, extra=()):
    rows = [
        *(passage(f"s{n}") for n in range(scored)),
        *(passage(f"d{n}", "demo") for n in range(demo)),
        *extra,
    ]
    benchmark = story.make_benchmark(passages=rows)
    readers = [story.person(f"ZQreader{n}", "annotator") for n in range(2)]
    for number, row in enumerate(rows):
        for reader in readers:
            story.read(benchmark, reader, row["id"], *GOLD[number % 3], note="ZQnote")
    return benchmark


def release(benchmark, name="v1"):
    return freeze(benchmark, name, Gate.OFF, None)


def answer(message):
    """Right about some passages, wrong about others, and always with a name of its own."""
    names = ["Revenge", "The Mentor", "Doomed Teacher", "Curse"][len(message) % 3 :]
    return f"ZQreply {json.dumps({'tropes': [*names, 'ZQinvented']})}"
