"""Readings from and to Label Studio and doccano."""

import io
import json
import zipfile

import pytest
from django.core.management import CommandError

from tests.support import story
from tests.support.story import CURSE, HAZARD, REVENGE, command, dump, load
from tropebench.files import limits
from tropebench.site.transfer import export_file
from vocabulary.models import Benchmark

MILLER = story.PASSAGES[1]["text"]


def annotation(by, *names, **more):
    result = [{"from_name": "tropes", "to_name": "text", "value": {"choices": list(names)}}] * bool(names)
    return {"completed_by": by, "result": result, **more}


def task(*annotations, text=MILLER, **data):
    return {"id": 7, "data": {"text": text, **data}, "annotations": list(annotations)}


def archive(**files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as zipped:
        for name, rows in files.items():
            zipped.writestr(f"{name}.jsonl", story.jsonl(rows))
    return buffer.getvalue()


@pytest.fixture
def bring(benchmark, tmp_path):
    def import_labels(content, *options):
        file = tmp_path / "export"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return command("import", "labels", file, *options, "--json")

    return import_labels


def readings(benchmark):
    return {(row["passage"], row["annotator"]): row["tropes"] for row in dump(benchmark, "labels")}


def test_label_studios_annotations_are_readings_and_its_skips_and_predictions_are_not(benchmark, bring):
    people = (
        annotation(1.0, "revenge"),
        annotation({"email": "cleo@example.org"}),
        annotation(3, was_cancelled=True),
    )
    tasks = [task(*people) | {"predictions": [annotation(None, "Curse")]}, task(text="A new text.")]
    bring(tasks, "--dry-run")
    assert (readings(benchmark), benchmark.passages.count()) == ({}, 3)
    report = bring(tasks, "--annotator", "1=ann")
    assert readings(benchmark) == {("miller", "ann"): ["Revenge"], ("miller", "cleo@example.org"): []}
    assert ("skips (1)" in report["warnings"][0], benchmark.passages.count()) == (True, 4)


def test_doccanos_files_are_named_after_their_readers(benchmark, bring):
    zipped = archive(
        ann=[{"text": MILLER, "label": [[0, 4, "Revenge"]]}],
        ben=[{"text": MILLER.replace(" ", "\xa0", 1), "label": []}],
    )
    assert "may mean not read" in bring(zipped)["warnings"][0]
    assert readings(benchmark) == {("miller", "ann"): ["Revenge"]}
    bring(zipped, "--empty-is-none")
    assert readings(benchmark)["miller", "ben"] == []


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ([task(annotation(None, "Curse"), text="New.")], "does not say who labelled it"),
        ([task(annotation(1, "Cures"), text="New.")], 'Did you mean "Curse"'),
        ([task(annotation(1, "Curse"), passage="bus")], 'not the text that "bus" has here'),
        ([{"data": {"image": "a.png"}, "annotations": []}], "has no text"),
        (archive(all=[{"text": MILLER, "label": ["Curse"]}]), "pools everyone's labels"),
        (archive(ann=[{"text": MILLER, "label": ["Curse"]}])[:-30], "damaged"),
        (archive(ann=[{"text": MILLER, "label": ["Curse"]}] * 2), "already in"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_why_and_stores_nothing(benchmark, bring, content, says):
    with pytest.raises(CommandError, match=says):
        bring(content)
    assert (readings(benchmark), benchmark.passages.count()) == ({}, 3)


def test_an_archive_is_measured_before_it_is_unpacked(bring, monkeypatch):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("ann.jsonl", " " * 10_000)
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    with pytest.raises(CommandError, match="unpacked"):
        bring(buffer.getvalue())


@pytest.mark.parametrize("tool", ["label-studio", "doccano"])
def test_an_export_comes_back_whole(benchmark, tmp_path, tool):
    rows = [
        {"passage": "fisherman", "annotator": "Zoë", "tropes": "", "subverted": HAZARD, "not_asked": CURSE},
        {"passage": "fisherman", "annotator": "all", "tropes": CURSE, "distractors": REVENGE},
        {"passage": "bus", "annotator": "Zoë", "tropes": ""},
    ]
    load(benchmark, "labels", rows)
    command("export", "labels", "--format", tool, "--output", file := tmp_path / "export")
    assert command("import", "labels", file, "--json")["unchanged"] == 3
    load(copy := Benchmark(slug="copy", name="Copy"), "vocabulary", story.TROPES)
    command("import", "labels", file, "--benchmark", "copy")
    assert sorted(dump(copy, "labels"), key=str) == sorted(dump(benchmark, "labels"), key=str)


def test_an_export_holds_no_reading_of_a_closed_passage(benchmark, ann, owner):
    benchmark.annotators.add(owner)
    story.read(benchmark, ann, "miller", REVENGE)
    assert [
        b"Revenge" in b"".join(export_file("labels", benchmark, "label-studio", who)) for who in (owner, None)
    ] == [False, True]


def test_the_real_exports_import_or_say_why_not(shared, benchmark):
    def bring(name):
        return command("import", "labels", shared / "peer-exports" / name, "--json")

    with pytest.raises(CommandError, match='"negative" is not in the vocabulary'):
        bring("doccano-export.jsonl")
    tasks = json.loads((shared / "peer-exports" / "label-studio-1.23-export.json").read_text())
    annotations = [one for task in tasks for one in task["annotations"]]
    names = {name for one in annotations for result in one["result"] for name in result["value"]["choices"]}
    load(benchmark, "vocabulary", [{"name": name} for name in ("Positive", "Negative", *names)])
    expected = {
        "doccano-export.jsonl": 3,
        "doccano-import.jsonl": 2,
        "label-studio-1.23-export.json": len(annotations),
        "label-studio-sdk-colliding-keys-mixed.json": 1,
        "label-studio-sdk-history.json": 1,
    }
    assert {name: len(bring(name)["added"]) for name in expected} == expected
    with pytest.raises(CommandError, match="has no text: its data holds uri"):
        bring("label-studio-sdk2.json")
