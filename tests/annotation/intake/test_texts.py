"""Folders of text files, and excerpts from long ones."""

import textwrap

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from hypothesis import given
from hypothesis import strategies as st

from annotation.intake.books import paragraphs_in, read_book
from tests.support import story
from tests.support.story import command, dump
from tropebench.files.reader import Source

LONG = " ".join([story.FISHERMAN] * 3)
VERSE = "Low tide,\nhigh tide."
BOOK = f"""The Project Gutenberg EBook of Tides

Title: Tides

Author: Anonymous

Release Date: March 3, 2004 [EBook #12]

*** START OF THIS PROJECT GUTENBERG EBOOK TIDES ***

Produced by volunteers

{textwrap.fill(LONG, 70)}

[Illustration: A boat]

{textwrap.indent(VERSE, "    ")}

It was _hers_ now, café and all.

End of the Project Gutenberg EBook of Tides

*** END OF THIS PROJECT GUTENBERG EBOOK TIDES ***

The licence.
"""
PARAGRAPHS = [LONG, VERSE, "It was hers now, café and all."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_gutenbergs_framing_and_hard_wraps_go_and_verse_stays(encoding):
    book = read_book(Source("tides.txt", BOOK.replace("\n", "\r\n").encode(encoding)), [])
    assert book.paragraphs == PARAGRAPHS
    assert [book.details[name] for name in ("work", "public_since", "permission")] == [
        "Tides",
        "2004-03-03",
        "public_domain",
    ]


PROSE = st.lists(st.text("abé,.", min_size=1, max_size=9), min_size=45, max_size=90).map(" ".join)


@given(st.lists(PROSE, min_size=1, max_size=4), st.integers(62, 80))
def test_unwrapping_undoes_wrapping(paragraphs, width):
    assert paragraphs_in("\n\n".join(textwrap.fill(text, width) for text in paragraphs)) == paragraphs


def test_each_run_of_ticked_paragraphs_is_a_passage_of_one_work(benchmark, curator, signed_in):
    client, url = signed_in(curator), "/b/tales/passages/excerpts/"
    page = client.post(url, {"file": SimpleUploadedFile("tides.txt", BOOK.encode())})
    ticked = ["1:One.", "2:Two: and more.", "4:Four."]
    client.post(url, page.context["details"].initial | {"paragraph": ticked})
    assert [(row["id"][:7], row["text"], row["work"]) for row in dump(benchmark, "passages")[3:]] == [
        *(("tides-1", "One.\n\nTwo: and more.", "Tides"), ("tides-4", "Four.", "Tides"))
    ]


def test_excerpts_from_the_command_line(benchmark, tmp_path):
    (book := tmp_path / "tides.txt").write_text(BOOK)
    assert command("excerpt", book, "--json")["paragraphs"] == PARAGRAPHS
    with pytest.raises(CommandError, match="within 1-3"):
        command("excerpt", book, "1", "2-4")
    command("excerpt", book, "2-3")
    assert dump(benchmark, "passages")[-1]["text"] == "\n\n".join(PARAGRAPHS[1:])


def test_two_volumes_with_one_title_keep_their_excerpts_apart(benchmark, tmp_path):
    for text in ("Volume one.", "Volume two.", "Volume one."):
        (book := tmp_path / "tides.txt").write_text(text)
        command("excerpt", book, "1", "--work", "Tides")
    assert [row["text"] for row in dump(benchmark, "passages")[3:]] == ["Volume one.", "Volume two."]


def test_a_folder_gives_a_passage_for_each_file_and_no_title_in_a_text(benchmark, tmp_path):
    files = {
        "a.txt": textwrap.fill(LONG, 72).encode("utf-16"),
        "more/b.md": b"\n--- \nauthor: Ida \nsplit: demo\n--- \n# The Boat\n\nShe *rowed*.\n",
        "cover.png": b"\x89PNG",
        ".git/c.txt": b"Hidden.",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert "cover.png" in command("import", "passages", tmp_path, "--json")["warnings"][0]
    assert [
        [row[name] for name in ("id", "text", "title", "author", "split")]
        for row in dump(benchmark, "passages")[3:]
    ] == [*(["a", LONG, "", "", "scored"], ["more/b", "She rowed.", "The Boat", "Ida", "demo"])]
    (tmp_path / "a.txt").write_text("Changed.")
    (tmp_path / "empty.txt").write_text("\n")
    with pytest.raises(CommandError, match=r"empty\.txt, column text: it is empty"):
        command("import", "passages", tmp_path)
    assert dump(benchmark, "passages")[3]["text"] == LONG


def test_everything_from_project_gutenberg_imports(shared, benchmark):
    folder = shared / "gutenberg"
    assert len(command("import", "passages", folder / "famous_openings.jsonl", "--json")["added"]) == 5
    for path in sorted(folder.glob("*.txt")):
        paragraphs = command("excerpt", path, "--json")["paragraphs"]
        assert [text for text in paragraphs if "gutenberg" in text.lower() or "\ufffd" in text] == []
        long = [text for text in paragraphs if len(text) > 400]
        assert sum("\n" in text for text in long) < len(long) / 20
        assert len(command("excerpt", path, "60-62", "70-71", "--json")["added"]) == 2
    assert len({row["work"] for row in dump(benchmark, "passages")[8:]}) == 2
