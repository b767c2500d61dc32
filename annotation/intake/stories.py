"""A story as it was posted: its text, and the author's notes round it."""

import html
import re
from dataclasses import dataclass

from annotation.intake.markdown import SCENE_BREAK, Block, blocks_in, from_reddit, joined
from annotation.passages.overlap import shared, shingles, words_in

TAG = re.compile(r"\s*[\[({]\s*([A-Za-z]{2,7})\s*[\])}][\s:-]*")
NOTE = re.compile(
    r"(?<![\w/])/?[ru]/\w{2,}|https?://|^\W*(?:edit\s*\d*|a/n|author['’]?s note|note|prompt)\s*:"
    r"|^\W*(?:thanks?|thank you)(?: \w+){0,3} for (?:reading|the (?:prompt|gold|award))"
    r"|^\W*(?:hope|if) you (?:enjoyed|liked?) (?:this|it|my)"
    r"|(?:feedback|critiques?) (?:\w+ ){0,2}(?:welcome|appreciated)"
    r"|^\W*part (?:2|two|ii)\b|\bmy (?:sub(?:reddit)?|first (?:post|prompt))\b",
    re.IGNORECASE,
)
LONGEST_NOTE = 80  # words


@dataclass(frozen=True)
class Story:
    whole: str
    trimmed: str
    notes: list[str]  # what the trimmed text lacks


def hint_from(title: str) -> str:
    title = " ".join(html.unescape(title).split())
    return title[tag.end() :] if (tag := TAG.match(title)) else title


def clean_story(body: str, hint: str) -> Story:
    blocks, prompt = blocks_in(from_reddit(body)), shingles(words_in(hint))

    def is_note(block: Block) -> bool:
        words = words_in(block.text)
        repeats = len(prompt) > 2 and shared(prompt, shingles(words)) >= 0.6
        return len(words) <= LONGEST_NOTE and (
            repeats or bool(NOTE.search(block.source) or NOTE.search(block.text))
        )

    start, end = 0, len(blocks)
    while start < end and (is_note(blocks[start]) or blocks[start].text == SCENE_BREAK):
        start += 1
    while start < end and (is_note(blocks[end - 1]) or blocks[end - 1].text == SCENE_BREAK):
        end -= 1
    # A short tail that is set off by a rule, and has a note in it, is all notes.
    rule = max((n for n in range(start + 1, end) if blocks[n].text == SCENE_BREAK), default=None)
    if rule and len(words_in(joined(blocks[rule:end]))) <= 30:
        tail = blocks[rule + 1 :]
        if SCENE_BREAK not in (block.text for block in tail) and any(map(is_note, tail)):
            end = rule
    if start == end:
        return Story(joined(blocks), joined(blocks), [])
    notes = [block.text for block in blocks[:start] + blocks[end:] if block.text != SCENE_BREAK]
    return Story(joined(blocks), joined(blocks[start:end]), notes)
