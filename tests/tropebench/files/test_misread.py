"""Files in the shapes that other tools and people's programs save."""

import io
import json
import re
import zipfile
from xml.etree import ElementTree

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.db import connection

from annotation.intake.books import read_book
from annotation.intake.reddit_files import things_in
from tests.support import story
from tests.support.story import command
from tropebench import charts
from tropebench.accounts.models import User
from tropebench.accounts.people import find_person
from tropebench.errors import UserError
from tropebench.files.reader import Columns, Source, read_table
from vocabulary.models import Benchmark

pytestmark = pytest.mark.django_db
TEXTS = Columns(("text",), ("id", "text"))


@pytest.fixture
def take(shared):
    def take(kind, name, *options):
        return command("import", kind, shared / "misread" / name, *options, "--json")

    take("vocabulary", "vocabulary.csv")
    take("passages", "passages.csv")
    return take


def readings():
    rows = story.dump(Benchmark.objects.get(), "labels")
    return [
        (row["passage"], row["annotator"][:14], sorted(row["tropes"]), row["distractors"]) for row in rows
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "prodigy-reject-read-as-present.jsonl",
            [("p1", "ds-ann", ["Revenge"], []), ("p3", "ds-bo", [], [])],
        ),
        (
            "label-studio-other-controls-read-as-present.json",
            [("p1", "label-studio-1", ["Revenge"], ["Love Triangle"])],
        ),
        ("label-studio-confidence-control.json", [("p1", "label-studio-1", ["Revenge"], [])]),
        (
            "label-studio-json-min-readers-merged.json",
            [("p1", "label-studio-1", ["Revenge"], []), ("p3", "label-studio-2", ["Red Herring"], [])],
        ),
        ("label-studio-text-variable-named-story.json", [("p1", "label-studio-1", ["Revenge"], [])]),
        ("label-studio-export.csv", [("p1", "label-studio-1", ["Red Herring", "Revenge"], [])]),
        ("doccano-data-key.zip", [("p1", "ann", ["Revenge"], [])]),
        ("doccano-entities-key.zip", [("p1", "ann", ["Revenge"], []), ("p3", "ann", ["Revenge"], [])]),
        ("doccano-one-csv.csv", [("p1", "doccano-one-cs", ["Red Herring", "Revenge"], [])]),
        ("doccano-one-row-with-comment.jsonl", [("p1", "doccano-one-ro", ["Revenge"], [])]),
    ],
)
def test_other_tools_labels_are_read_as_they_were_meant(take, name, expected):
    take("labels", name, "--empty-is-none")
    assert readings() == expected


def test_a_prodigy_answer_speaks_only_of_the_trope_that_it_was_asked_about(take):
    take("labels", "prodigy-reject-read-as-present.jsonl")
    rejected = story.dump(Benchmark.objects.get(), "labels")[1]
    assert (len(rejected["not_asked"]), "Love Triangle" in rejected["not_asked"]) == (6, False)


def test_awkward_tables_are_read_or_their_trouble_is_named(take, shared, tmp_path):
    take("labels", "labels-one-trope-a-line-in-cell.xlsx")
    assert readings()[0][2] == ["Red Herring", "Revenge"]
    for kind, name, cause in (
        ("labels", "label-studio-text-is-an-upload-path.json", "address of a file"),
        ("passages", "passages-raw-newline-message-cut.json", "line 1, character 13.*line break"),
    ):
        with pytest.raises(CommandError, match=cause):
            take(kind, name)
    for name, warning in (
        ("passages-tsv-dialogue-quotes-merge-rows.tsv", "lines that look like rows"),
        ("passages-gbk-garbled.csv", "Windows-1252.*CSV UTF-8"),
        ("passages-cp1252-refused.csv", "Windows-1252"),
    ):
        assert re.search(warning, " ".join(take("passages", name, "--dry-run")["warnings"])), name
    take("vocabulary", "vocabulary-python-list-aliases.csv")
    aliases = {row["name"]: row["aliases"] for row in story.dump(Benchmark.objects.get(), "vocabulary")}
    assert (aliases["Revenge"], aliases["Red Herring"]) == (["Vengeance", "Payback"], [])

    take("passages", "passages-vertical-tab-blocks-xlsx-export.jsonl")
    command("export", "passages", "--output", tmp_path / "out.xlsx")
    assert (
        read_table(Source.from_path(tmp_path / "out.xlsx"), TEXTS)
        .rows[-1]
        .text("text")
        .startswith("One line.\vAn")
    )
    files = ("vocabulary.csv", "answers-response-is-a-list-gold.csv", "answers-response-is-a-list.jsonl")
    named = zip(("vocabulary", "gold", "answers"), files, strict=True)
    assert (
        command("grade", *(f"--{kind}={shared / 'misread' / name}" for kind, name in named), "--json")["f1"]
        == 1
    )


def test_the_preview_shows_each_control_and_asks_when_it_cannot_tell(benchmark, curator, signed_in):
    def send(**more):
        results = [
            {"from_name": name, "value": {"choices": [label]}}
            for name, label in (("yes", "Revenge"), ("no", "Curse"))
        ]
        task = {
            "data": {"text": story.PASSAGES[1]["text"]},
            "annotations": [{"completed_by": 1, "result": results}],
        }
        file = SimpleUploadedFile("export.json", json.dumps(task).encode())
        return signed_in(curator).post(
            "/b/tales/files/", {"kind": "labels", "edit": "meaning", "file": file, **more}
        )

    asking = send(preview="yes")
    assert "cannot be told which of its controls" in asking.text
    assert 'name="column:yes"' in asking.text
    done = send(**{"column:yes": "tropes", "column:no": "distractors"})
    assert {column[:2] for column in done.context["columns"]} == {
        ("yes", "tropes"),
        ("no", "distractors"),
        ("text", "text"),
    }
    assert readings() == [("miller", "label-studio-1", ["Revenge"], ["Curse"])]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"id": 1, "text": "A.", "label": [{"start": 0}]}, "label that cannot be read"),
        (
            {
                "data": {"text": "A."},
                "annotations": [{"completed_by": 1, "result": [{"value": {"start": 0, "labels": []}}]}],
            },
            "label that cannot be read",
        ),
        ({"text": "A.", "labels.responses": ["Revenge"]}, "only those of Label Studio"),
        ({"text": "A.", "label": "Revenge", "verdict": "wrong"}, "needs a column named passage"),
        (
            {"data": {"text": "A."}, "annotations": [{"result": [{"from_name": "x", "value": {"odd": 1}}]}]},
            "it has none",
        ),
    ],
)
def test_what_cannot_be_read_is_never_no_tropes(benchmark, row, cause):
    with pytest.raises(UserError, match=cause):
        story.load(benchmark, "labels", [row])


MILLER = story.PASSAGES[1]["text"]
CHOSEN = {"from_name": "tropes", "to_name": "story", "value": {"choices": ["Revenge"]}}


@pytest.mark.parametrize(
    ("name", "text", "reader", "warning"),
    [
        (
            "export.csv",
            f'annotation_id,annotator,text,tropes,was_cancelled\n1,1,"{MILLER}",Revenge,False\n'
            f'2,2,"{MILLER}",,True\n',
            "label-studio-1",
            "skips (1)",
        ),
        (
            "export.json",
            json.dumps(
                {
                    "data": {"text": "Write about a grudge.", "story": MILLER},
                    "annotations": [
                        {"completed_by": 1, "result": [CHOSEN], "last_action": "fixed_and_accepted"}
                    ],
                }
            ),
            "label-studio-1",
            "A reviewer corrected 1 annotation",
        ),
        ("sheet.csv", f'text,label,annotator\n"{MILLER}",Revenge,ann\n', "ann", ""),
        ("old.csv", f'id,text,label,user\n1,"{MILLER}",Revenge,ann\n', "ann", ""),
        ("ben (1).csv", f'id,text,label,annotator\n1,"{MILLER}",Revenge,ann\n', "ben", "without annotator"),
    ],
    ids=["skip", "two texts", "sheet", "old doccano", "copied key"],
)
def test_a_reading_goes_to_the_right_reader_and_text(benchmark, tmp_path, name, text, reader, warning):
    (tmp_path / name).write_text(text)
    assert warning in " ".join(command("import", "labels", tmp_path / name, "--json")["warnings"])
    assert readings() == [("miller", reader, ["Revenge"], [])]


def workbook(change):
    book = openpyxl.Workbook()
    for row in (["id", "text"], ["a", "One."]):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", change.encode() + b"</sheetData>"))
    return Source("book.xlsx", changed.getvalue())


def test_files_at_the_limits_are_read_or_refused():
    padded = "".join(f'<row r="{n}"><c r="XFD{n}" s="0"/></row>' for n in range(3, 300))
    assert len(read_table(workbook(padded), TEXTS).rows) == 1
    for source, cause in (
        (workbook('<row r="2000000000"><c r="A2000000000"><v>1</v></c></row>'), "row beyond 1,048,576"),
        (Source("a.csv", b"\r" * 200_000), "empty"),
        (Source("a.yaml", b"- text: !!int abc"), "does not fit its !! tag"),
    ):
        with pytest.raises(UserError, match=cause):
            read_table(source, TEXTS)


def test_a_control_character_does_not_break_a_chart():
    assert ElementTree.fromstring(charts.interval_chart([("A\x01B", 0.5, 0, 1)], None, "Kappa")).tag.endswith(
        "svg"
    )


def test_a_name_is_one_person_whatever_its_case_or_length(admin, signed_in, client):
    emile = story.person("émile", "annotator")
    assert find_person("Émile") == emile
    assert "That name is taken" in signed_in(admin).post("/people/", {"username": "ÉMILE"}).text
    for sender, url in ((client, "/sign-in/"), (signed_in(admin), "/people/")):
        assert sender.post(url, {"username": "x" * 1_000_000, "password": "x"}).status_code == 200
    twin = User.objects.create(username="Émile") if connection.vendor == "sqlite" else emile
    assert (find_person("émile"), find_person("Émile")) == (emile, twin)


def test_a_long_gutenberg_title_a_month_and_reddits_hidden_comments():
    head = "Title: Salt\n       and Other Tales\n\nRelease Date: June, 2001 [EBook #1]\n\n"
    book = read_book(
        Source("a.txt", f"{head}*** START OF THE PROJECT GUTENBERG EBOOK ***\n\nOne.".encode()), []
    )
    assert (book.details["work"], book.details["public_since"]) == ("Salt and Other Tales", "2001-06-01")
    thread = [{"data": {"children": [{"kind": "more", "data": {"count": 12, "children": ["a"]}}]}}]
    assert list(things_in("t.json", io.BytesIO(json.dumps(thread).encode()), warnings := [])) == []
    assert "leaves out 12 comments" in warnings[0]


@pytest.mark.parametrize("name", ["label-studio-text-variable-named-story.json", "doccano-data-key.zip"])
def test_another_tools_export_that_is_given_as_passages_is_sent_to_labels(take, name):
    with pytest.raises(CommandError, match="import it as labels"):
        take("passages", name)


def test_doccanos_csv_is_known_whatever_the_case_of_its_extension(take, shared, tmp_path):
    (path := tmp_path / "ann.CSV").write_bytes((shared / "misread/doccano-one-csv.csv").read_bytes())
    take("labels", path)
    assert readings()[0][1:3] == ("ann", ["Red Herring", "Revenge"])


def test_a_mapping_that_is_refused_can_be_changed(benchmark, curator, signed_in):
    file = SimpleUploadedFile("tropes.csv", b"Title,Meaning\nOath,A vow\n")
    form = {
        "kind": "vocabulary",
        "edit": "meaning",
        "file": file,
        "column:Title": "name",
        "column:Meaning": "name",
    }
    shown = signed_in(curator).post("/b/tales/files/", form)
    assert "the column name twice" in shown.text
    assert [(column[0], column[3]) for column in shown.context["columns"]] == [
        ("Title", "name"),
        ("Meaning", "name"),
    ]
