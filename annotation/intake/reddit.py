"""Choosing stories from r/WritingPrompts: recent, of a usable length, and neither ignored nor famous."""

import datetime
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from annotation.intake.reddit_files import Thing
from annotation.intake.stories import TAG, Story, clean_story, hint_from
from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.rows import Row, Table
from tropebench.wording import count, quote, some

GONE = ("", "[deleted]", "[removed]")
BOTS = ("automoderator", "writingpromptsrobot")
NOT_PROMPTS = ("OT", "PI", "CC", "MODPOST", "META")  # their comments are talk, not stories


@dataclass(frozen=True)
class Filters:
    since: datetime.date
    fewest_words: int = 150
    most_words: int = 1000
    low_percentile: int = 25
    high_percentile: int = 75
    cut_notes: bool = False

    def __post_init__(self) -> None:
        if self.fewest_words > self.most_words or self.low_percentile > self.high_percentile:
            raise UserError("The lower end of a range cannot be above its upper end.")


@dataclass(frozen=True)
class Candidate:
    id: str
    thread: str
    author: str
    body: str
    day: datetime.date
    score: float | None


@dataclass(frozen=True)
class Selection:
    table: Table
    comments: int
    dropped: dict[str, int]  # by filter, in the order in which they apply
    notes: dict[str, list[str]]  # by passage id


def select_stories(things: Iterable[Thing], filters: Filters, name: str) -> Selection:
    dropped: Counter[str] = Counter()
    titles, candidates, comments = _gather(things, filters, dropped)
    stories: list[tuple[Candidate, Story]] = []
    for candidate in candidates:
        title = titles.get(candidate.thread, "")
        story = clean_story(candidate.body, hint_from(title))
        words = len((story.trimmed if filters.cut_notes else story.whole).split())
        if (tag := TAG.match(title)) and tag[1].upper() in NOT_PROMPTS:
            dropped["not under a prompt"] += 1
        elif not filters.fewest_words <= words <= filters.most_words:
            dropped["too short" if words < filters.fewest_words else "too long"] += 1
        else:
            stories.append((candidate, story))
    stories = _of_middling_score(stories, filters, dropped)
    if not stories:
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in dropped.items())
        raise UserError(
            f"{name}: none of its {count(comments, 'comment')} is left by the filters: {reasons}."
        )

    rows = [
        Row(
            f"comment {found.id}",
            story_cells(story, hint_from(titles.get(found.thread, "")), filters.cut_notes) | _details(found),
        )
        for found, story in stories
    ]
    notes = {
        row.cells["id"]: story.notes for row, (_, story) in zip(rows, stories, strict=True) if story.notes
    }
    table = Table(name, rows, offer(notes, filters.cut_notes))
    if unprompted := sum(not titles.get(found.thread) for found, _ in stories):
        table.warnings.append(
            f"{count(unprompted, 'story has', 'stories have')} no hint, since no file holds the post."
        )
    return Selection(table, comments, dict(dropped), notes)


def story_cells(story: Story, hint: str, cut_notes: bool) -> dict[str, Any]:
    return {"text": story.trimmed if cut_notes else story.whole, "hint": hint, "source": "reddit"}


def offer(notes: dict[str, list[str]], are_cut: bool) -> list[str]:
    if not notes or are_cut:
        return []
    shown = some((quote(note) for found in notes.values() for note in found), 3)
    return [
        f"Sign-offs or authors' notes stay in {count(len(notes), 'story', 'stories')}, unless you cut "
        f"them (--cut-notes): {shown}."
    ]


def _gather(
    things: Iterable[Thing], filters: Filters, dropped: Counter[str]
) -> tuple[dict[str, str], list[Candidate], int]:
    titles, candidates, comments, size = {}, dict[str, Candidate](), 0, 0
    for thing in things:
        if "body" not in thing:
            titles[str(thing.get("id"))] = str(thing["title"] or "")
            continue
        comments += 1
        if reason := _reason_against(thing, filters) or ("repeated" * (str(thing["id"]) in candidates)):
            dropped[reason] += 1
            continue
        key, thread, body = str(thing["id"]), str(thing["parent_id"]).removeprefix("t3_"), str(thing["body"])
        limits.check_size(size := size + len(body), " even after the first filters")
        day = _day(thing) or filters.since
        candidates[key] = Candidate(key, thread, str(thing["author"]), body, day, _number(thing.get("score")))
    if not comments:
        holds = f"{count(len(titles), 'post')} and no comments" if titles else "no Reddit posts or comments"
        raise UserError(
            f"That holds {holds}. Stories are comments: save a thread, or add the comments' dump."
        )
    return titles, list(candidates.values()), comments


def _reason_against(thing: Thing, filters: Filters) -> str:
    body, author, meta = str(thing["body"] or "").strip(), str(thing.get("author") or ""), thing.get("_meta")
    day = _day(thing)
    reasons = {
        "replies to a comment": not str(thing.get("parent_id")).startswith("t3_"),
        "deleted or removed": body in GONE or (isinstance(meta, dict) and meta.get("was_deleted_later")),
        "by a moderator or a bot": thing.get("distinguished")
        or thing.get("stickied")
        or author.casefold() in BOTS,
        "by a deleted account, so nobody to ask": author in GONE,
        "with no id or date": not thing.get("id") or day is None,
        f"from before {filters.since}": day and day < filters.since,
        "too short": len(body.split()) < filters.fewest_words / 2,  # the rest are counted once cleaned
        "too long": len(body) > limits.PASSAGE_CHARACTERS,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def _of_middling_score(
    stories: list[tuple[Candidate, Story]], filters: Filters, dropped: Counter[str]
) -> list[tuple[Candidate, Story]]:
    if (filters.low_percentile, filters.high_percentile) == (0, 100):
        return stories
    scores = [found.score for found, _ in stories if found.score is not None]
    low = np.percentile(scores or [0], filters.low_percentile, method="lower")
    high = np.percentile(scores or [0], filters.high_percentile, method="higher")
    kept = []
    for found, story in stories:
        if found.score is None:
            dropped["with no score"] += 1
        elif not low <= found.score <= high:
            dropped[f"scoring under {low:g}" if found.score < low else f"scoring over {high:g}"] += 1
        else:
            kept.append((found, story))
    return kept


def _details(found: Candidate) -> dict[str, Any]:
    return {
        "id": f"reddit-{found.id}",
        "author": f"u/{found.author}",
        "url": f"https://www.reddit.com/comments/{found.thread}/_/{found.id}/",
        **dict.fromkeys(("written_at", "public_since"), str(found.day)),
    }


def _number(value: Any) -> float | None:
    try:
        return number if math.isfinite(number := float(value)) else None
    except (TypeError, ValueError, OverflowError):
        return None


def _day(thing: Thing) -> datetime.date | None:
    seconds = _number(thing.get("created_utc"))
    return (
        datetime.datetime.fromtimestamp(seconds, datetime.UTC).date()
        if seconds and 0 < seconds < 1e10
        else None
    )
