"""A rubric suite's questions and test cases as tables, and the suites that ship."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from django.db import transaction

from evaluation.calls.queueing import fingerprint
from evaluation.judged.rubrics.grades import Grades
from evaluation.judged.rubrics.models import Label, Response, RubricSuite
from evaluation.judged.rubrics.questions import (
    MOST_CHARACTERS,
    Wording,
    note_shown,
    open_questions,
    save_question,
)
from evaluation.judged.suites import Kind, create_suite, import_into
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.reader import Columns, Source
from tropebench.files.report import Change, FieldChange, Report
from tropebench.files.rows import Row, Seen, Table
from tropebench.wording import quote
from vocabulary.models import Benchmark

PROSE = ("question", "pass_when", "fail_when")
QUESTIONS = Columns(required=PROSE, names=("id", *PROSE, "passage"))
CASES = Columns(
    required=("question", "answer", "label"), names=("question", "answer", "label", "labelled_by")
)
PASSING, FAILING = ("pass", "yes", "true", "1"), ("fail", "no", "false", "0")


def import_questions(suite: RubricSuite, table: Table, by: User | None) -> Report:
    report, seen = Report("question"), Seen()
    known = {question.key: Wording.of(question) for question in suite.questions.prefetch_related("rubrics")}
    by_text = {(wording.question, wording.passage): key for key, wording in known.items()}
    closed = known.keys() - set(open_questions(suite, by).values_list("key", flat=True))

    def load(row: Row) -> None:
        text, pass_when, fail_when = (row.text(name, required=True, most=MOST_CHARACTERS) for name in PROSE)
        asked = (text, row.line("passage"))
        key = row.line("id") or by_text.get(asked, f"q-{fingerprint(*asked)[:8]}")
        seen.add(key, row, "id", f"the question {quote(key)}")
        if key in closed:
            raise row.error("id", f"{quote(key)} is about a passage that is closed to you, or withdrawn.")
        wording = Wording(key, text, pass_when, fail_when, asked[1])
        try:
            save_question(suite, wording, by)
        except UserError as error:
            raise row.error("question", str(error)) from None
        if key not in known:
            report.added.append(key)
        elif changes := wording.changes_from(known[key]):
            report.changed.append(Change(key, changes))
        else:
            report.unchanged += 1

    table.parse(load)
    return report


def import_cases(suite: RubricSuite, table: Table, by: User | None) -> Report:
    report, seen, questions = Report("test case"), Seen(), {q.key: q for q in open_questions(suite, by)}
    grades = Grades(suite, list(questions.values()))
    labels = grades.cases

    def load(row: Row) -> None:
        if (key := row.line("question", required=True)) not in questions:
            raise row.error(
                "question", f"there is no question with the id {quote(key)}. Import questions first."
            )
        row.text("label", required=True)
        passes = row.choice("label", (*PASSING, *FAILING), "") in PASSING
        if len(text := row.verbatim("answer")) > limits.PASSAGE_CHARACTERS:
            raise row.error("answer", f"the limit is {limits.PASSAGE_CHARACTERS:,} characters.")
        new, name = Response.of(questions[key], text), f"{key}: {quote(text, 40)}"
        seen.add((key, new.digest), row, "answer", "this answer")
        response, _ = questions[key].responses.get_or_create(digest=new.digest, defaults={"text": text})
        if labels.get(response.pk) == passes:
            report.unchanged += 1
            return
        source = row.line("labelled_by", most=150) or "imported"
        Label.objects.create(response=response, passes=passes, by=by, source=source)
        if response.pk in grades.disputes:
            report.warnings.append(f"This settles a disagreement between labellers, on {name}.")
        elif str(grades.labels.get(response.pk, source)) != source:
            report.warnings.append(
                f"This replaces the label that {grades.labels[response.pk]} gave to {name}."
            )
        if response.pk in labels:
            report.changed.append(Change(name, (FieldChange("label", _word(not passes), _word(passes)),)))
        else:
            report.added.append(name)

    table.parse(load)
    return report


def export_questions(suite: RubricSuite, viewer: User | None) -> Iterator[dict[str, Any]]:
    note_shown(viewer, *(questions := open_questions(suite, viewer).filter(is_retired=False)))
    return ({"id": question.key, **vars(Wording.of(question))} for question in questions)


def export_cases(suite: RubricSuite, viewer: User | None) -> Iterator[dict[str, Any]]:
    note_shown(viewer, *(questions := open_questions(suite, viewer).filter(is_retired=False)))
    grades = Grades(suite, list(questions))
    for response in Response.objects.filter(question__in=questions).select_related("question").order_by("pk"):
        if response.pk in grades.cases:
            label = {
                "label": _word(grades.cases[response.pk]),
                "labelled_by": str(grades.labels[response.pk]),
            }
            yield {"question": response.question.key, "answer": response.text, **label}


def _word(passes: bool) -> str:
    return "pass" if passes else "fail"


KINDS = {
    "questions": Kind(QUESTIONS, import_questions, export_questions),
    "cases": Kind(CASES, import_cases, export_cases),
}


@cache
def shipped() -> dict[str, Any]:
    """Return the rubric suites that ship, by name.

    One is about the demo's passages, so it is kept with them, and is absent wherever they are absent.
    """
    folders = (files(__package__) / "suites", files("tropebench") / "site" / "demo" / "suites")
    paths = sorted(
        (path for folder in folders if folder.is_dir() for path in folder.iterdir()),
        key=lambda path: path.name,
    )
    return {path.name.removesuffix(".yaml"): yaml.safe_load(path.read_bytes()) for path in paths}


def shipped_for(benchmark: Benchmark) -> dict[str, str]:
    return {
        slug: given["name"]
        for slug, given in shipped().items()
        if benchmark.is_demo or not given.get("needs_demo")
    }


@transaction.atomic
def load_shipped(benchmark: Benchmark, slug: str, by: User | None) -> RubricSuite:
    if slug not in (names := shipped_for(benchmark)):
        raise UserError(f"No suite {quote(slug)} ships for this benchmark. There are: {', '.join(names)}.")
    given = shipped()[slug]
    suite = create_suite(
        RubricSuite(benchmark=benchmark, slug=slug, name=given["name"], notice=given["notice"]), by
    )
    cases = [
        {"question": question["id"], "answer": answer, "label": label, "labelled_by": "model-labelled"}
        for question in given["questions"]
        for label in ("pass", "fail")
        for answer in question[label]
    ]
    for kind, rows in (("questions", given["questions"]), ("cases", cases)):
        import_into(suite, KINDS[kind], Source(f"{slug}.json", json.dumps(rows).encode()), None)
    return suite
