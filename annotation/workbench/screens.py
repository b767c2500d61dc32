"""The workbench's screens: which template shows a task, and with what."""

import json
import re
from dataclasses import dataclass
from typing import Any

from annotation.labeling.models import Assignment, Reading
from annotation.labeling.readings import load
from annotation.practice.answer_key import KEY_ROUND
from annotation.practice.course import PRACTICE_ROUND, Course
from annotation.workbench import queue
from annotation.workbench.saving import values_of
from tropebench.accounts.models import User
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

PARAGRAPH = re.compile(r"\S.*?(?=\n\s*\n|\Z)", re.DOTALL)
SKIP_REASONS = (
    "I wrote it, or know its labels",
    "I cannot judge it",
    "The text is broken",
    "I would rather not read it",
)


@dataclass(frozen=True)
class Screen:
    template: str
    context: dict[str, Any]


def next_screen(reader: User, benchmark: Benchmark) -> Screen:
    assignment = queue.next_assignment(reader, benchmark)
    progress = {"progress": queue.progress_of(reader, benchmark)}
    if assignment is None:
        return Screen("workbench/empty.html", {"why": queue.why_empty(reader, benchmark), **progress})
    screen = screen_for(assignment, reader, benchmark)
    return Screen(screen.template, screen.context | progress)


def screen_for(assignment: Assignment, reader: User, benchmark: Benchmark) -> Screen:
    """Never the passage itself, only its text: its title and author are hidden from readers."""
    values, hint = values_of(assignment), assignment.version.passage.hint
    context = {
        "pk": assignment.pk,
        # Names the changes that a browser has yet to send. Row numbers recur in another install.
        "store": f"{assignment.pk}-{assignment.claimed_at.timestamp()}",
        "values": json.dumps(values),
        "paragraphs": paragraphs(assignment.text),
        "has_hint": bool(hint),
        "hint": hint if values.get("hint_opened") else "",
        "is_reopened": assignment.state == Assignment.State.REOPENED,
        "is_key": assignment.round == KEY_ROUND,
        "skip_reasons": SKIP_REASONS,
    }
    if assignment.look_id:
        return Screen("workbench/second_look.html", context | _second_look(assignment, benchmark))
    if assignment.round == PRACTICE_ROUND:
        course = Course(benchmark, reader)
        practice = {
            "number": course.score().passages + 1,
            "of": course.wanted(),
            "needs_pass": course.needs_pass,
        }
        return Screen("workbench/reading.html", context | {"practice": practice})
    return Screen("workbench/reading.html", context)


def feedback_screen(assignment: Assignment, reader: User, benchmark: Benchmark) -> Screen:
    course = Course(benchmark, reader)
    points = course.feedback().get(assignment.version_id)
    if points is None:  # it has lost its gold meanwhile
        return next_screen(reader, benchmark)
    is_last = course.next_assignment() is None and course.is_admitted()
    context = {
        "paragraphs": paragraphs(assignment.text),
        "points": points,
        "score": course.score(),
        "is_last": is_last,
    }
    return Screen("workbench/feedback.html", context)


def paragraphs(text: str) -> list[tuple[int, str]]:
    """Each with its offset in code points, from which the page works out where a quotation lies."""
    return [(match.start(), match[0]) for match in PARAGRAPH.finditer(text)]


def _second_look(assignment: Assignment, benchmark: Benchmark) -> dict[str, Any]:
    """Every trope is described alike, so that nothing tells a partner's pick from a decoy."""
    vocabulary = vocabulary_of(benchmark)
    own = Reading.objects.first_passes().filter(version=assignment.version_id, reader=assignment.reader_id)
    marked = [key for read in load(own, vocabulary)[assignment.version_id] for key in read.labels.present]
    listed = [key for key in assignment.listed if vocabulary.entries[key].is_active]
    return {
        "listed": [(vocabulary.entries[key], vocabulary.label(key)) for key in listed],
        "marked": sorted(map(vocabulary.label, marked)),
    }
