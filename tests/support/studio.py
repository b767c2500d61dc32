"""Scripted writers and judges, behind the tests' model server."""

import json
import re
from collections import Counter
from zlib import crc32

from evaluation.judged.writing.marking import BANDS

QUALITY = {"amber": 70, "birch": 55, "cedar": 40}  # three families, each with a tell-tale word
TELLS = {"amber": "otter", "birch": "heron", "cedar": "vole"}
LENIENCY = {"amber": -8, "birch": 0, "cedar": 10}
TASK = {
    "id": "weir",
    "brief": "Describe the weir.",
    "notes": "It is old.",
    "words": 20,
    "reference": "REFERENCE of the weir, " * 5,
}


class Studio:
    def __init__(self, server):
        self.server, self.bias, self.tamper, self._written = server, {}, lambda judge, mark: mark, Counter()
        server.answer_as = self.answer

    def answer(self, model, message):
        if "The draft to judge" in message:
            return json.dumps(self.tamper(model, self._mark(model, message)))
        if "Review this draft" in message:
            return "Cut the adjectives."
        self._written[model] += 1
        story = f"The {TELLS[model]} went over the weir {self._written[model]} times"
        return f"I am {model}. {story}, a testament to water."

    def _mark(self, judge, message):
        draft = re.search(r"(?s)<draft>\n(.*)\n</draft>", message)[1]
        [writer] = (family for family, tell in TELLS.items() if tell in draft)
        score = QUALITY[writer] + LENIENCY[judge] + self.bias.get((judge, writer), 0)
        score += crc32(draft.encode()) % 11 - 5 + crc32((judge + draft).encode()) % 3 - 1
        band = next(n for n, (_, high) in enumerate(BANDS, 1) if score <= high)
        return {"band": band, "score": score, "reason": "So it seems.", "quotation": "went over the weir"}

    def requests(self, judging):
        return [
            r
            for r in self.server.requests
            if ("The draft to judge" in r["messages"][-1]["content"]) == judging
        ]
