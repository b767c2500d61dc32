import datetime
import io
import json

import pytest
import zstandard
from django.core.management import CommandError
from hypothesis import given
from hypothesis import strategies as st

from annotation.intake.reddit import Filters, select_stories
from annotation.intake.reddit_files import things_in
from annotation.intake.stories import clean_story
from tests.support import story
from tests.support.story import command, dump
from tropebench.files import limits

PROMPT = "Your teacher walks into the sea & leaves you a boat."
POST = {"id": "post", "title": f"[WP] {PROMPT.replace('&', '&amp;')}"}
MARCH = datetime.datetime(2026, 3, 1, tzinfo=datetime.UTC).timestamp()
SETTINGS = ("--since", "2026-01-01", "--fewest-words", 10, "--most-words", 50)
ANYTHING = ("--since", "2005-01-01", "--fewest-words", 1, "--low-percentile", 0, "--high-percentile", 100)


def comment(key, score=5, words=20, **more):
    body = " ".join(f"{key}{n}" for n in range(words))
    return {
        "id": key,
        "parent_id": "t3_post",
        "author": key,
        "body": body,
        "score": score,
        "created_utc": MARCH,
        **more,
    }


COMMENTS = [
    *(comment(key, score) for key, score in zip("abcde", (1, 4, 5, 6, 900), strict=True)),
    comment("reply", parent_id="t1_a"),
    comment("removed", body="[removed]"),
    comment("later", _meta={"was_deleted_later": True}),
    comment("bot", author="AutoModerator"),
    comment("orphan", author="[deleted]"),
    comment("old", created_utc="1400000000"),
    comment("short", words=9),
    comment("long", words=51),
    comment("unscored", score=None),
]
DROPPED = {
    "replies to a comment": 1,
    "deleted or removed": 2,
    "by a moderator or a bot": 1,
    "by a deleted account, so nobody to ask": 1,
    "from before 2026-01-01": 1,
    "too short": 1,
    "too long": 1,
    "scoring under 4": 1,
    "scoring over 6": 1,
    "with no score": 1,
}


def thread(comments=COMMENTS):
    def listing(kind, things):
        children = [{"kind": kind, "data": thing} for thing in things]
        return {"kind": "Listing", "data": {"children": [*children, {"kind": "more", "data": {"count": 3}}]}}

    return [listing("t3", [POST]), listing("t1", comments)]


def packed(rows):
    """With the window that dumps have, which zstandard refuses unless it is told."""
    settings = zstandard.ZstdCompressionParameters.from_level(1, window_log=31)
    stream = zstandard.ZstdCompressor(compression_params=settings).compressobj()
    return stream.compress(story.jsonl(rows).encode()) + stream.flush()


FILES = {
    "a thread": [json.dumps(thread()).encode()],
    "a thread saved by Notepad": [json.dumps(thread(), indent=1).replace("\n", "\r\n").encode("utf-16")],
    "unpacked dumps": [story.jsonl(COMMENTS).encode(), story.jsonl([POST]).encode()],
    "dumps": [packed(COMMENTS), packed([POST])],
    "dumps joined end to end": [packed(COMMENTS) + packed([POST])],
}


def saved(folder, *contents):
    for number, content in enumerate(contents):
        (folder / f"{number}.json").write_bytes(content)
    return sorted(folder.glob("*.json"))


@pytest.mark.parametrize("kind", FILES)
def test_the_filters_keep_the_middle_and_count_the_rest(benchmark, tmp_path, kind):
    arguments = ("reddit", *saved(tmp_path, *FILES[kind]), *SETTINGS, "--json")
    found = command(*arguments)
    assert (found["added"], found["dropped"]) == (["reddit-b", "reddit-c", "reddit-d"], DROPPED)
    row = dump(benchmark, "passages")[-1]
    assert [row[name] for name in ("text", "hint", "author", "public_since", "permission")] == [
        *(COMMENTS[3]["body"], PROMPT, "u/d", "2026-03-01", "unknown")
    ]
    assert command(*arguments)["unchanged"] == 3


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (story.jsonl(COMMENTS).encode()[:-30], "line 14 is not valid JSON"),
        (packed([comment(f"c{n}") for n in range(9000)])[:-40], "cut short"),
        (packed(COMMENTS)[:9] + bytes(range(200)), "damaged"),
        (b"<html>Blocked</html>", "not valid JSON"),
        (json.dumps(POST).encode(), "1 post and no comments"),
        (json.dumps(thread(COMMENTS[5:7])).encode(), "1 replies to a comment, 1 deleted"),
        (b"[" * 60 + b"]" * 60, "nested more than 50"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_why_and_stores_nothing(benchmark, tmp_path, content, says):
    with pytest.raises(CommandError, match=says):
        command("reddit", *saved(tmp_path, content), *SETTINGS)
    assert benchmark.passages.count() == 3


def test_a_dump_past_the_limit_is_read_only_when_asked(benchmark, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2000)
    arguments = ("reddit", *saved(tmp_path, packed(COMMENTS)), *SETTINGS)
    with pytest.raises(CommandError, match="--any-size"):
        command(*arguments)
    assert "3 passages added" in command(*arguments, "--any-size")


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("**Salt** &amp; *iron*.\n\n&amp;#x200B;\n\n&gt; Go.", "Salt & iron.\n\nGo."),
        ("Salt & iron, 1 < 2.", "Salt & iron, 1 < 2."),
        ("A [door](https://example.org) &gt;!shut!&lt; ^(softly).", "A door shut softly."),
        (
            "    Indented.\n\n1985. It rained.\n\n***\n\nLater\\*",
            "Indented.\n\n1985. It rained.\n\n* * *\n\nLater*",
        ),
        ("One  \ntwo\nthree", "One\ntwo three"),
    ],
)
def test_markdown_and_entities_are_cleaned(body, text):
    assert clean_story(body, "").whole == text


@pytest.mark.parametrize(
    "body",
    [
        "{}\n\n---\n\nMore at r/tidetales\n\nCheers!",
        "{}\n\nThanks for reading! Feedback welcome.",
        "{}\n\nEdit: a typo",
        "[More here](https://example.org)\n\n{}",
        f"*{PROMPT}*\n\n***\n\n{{}}",
    ],
)
def test_notes_and_a_repeated_prompt_can_be_cut(body):
    found = clean_story(body.format(story.FISHERMAN), PROMPT)
    assert (found.trimmed, bool(found.notes), found.whole == found.trimmed) == (story.FISHERMAN, True, False)


def test_a_short_last_scene_is_not_a_note():
    text = f'{story.FISHERMAN}\n\n* * *\n\n"Thank you," she said.'
    assert clean_story(text, PROMPT).trimmed == text


def test_a_pasted_story_keeps_its_prompt_as_the_hint(benchmark, curator, signed_in):
    client, url = signed_in(curator), "/b/tales/passages/reddit/"
    form = {"prompt": POST["title"], "story": "She *rowed*.\n\nr/tidetales", "author": "/u/ida"}
    assert "Sign-offs or authors" in client.post(url, form | {"preview": "yes"}).text
    assert benchmark.passages.count() == 3
    client.post(url, form | {"cut_notes": "on"})
    row = dump(benchmark, "passages")[-1]
    assert (row["text"], row["hint"], row["author"]) == ("She rowed.", PROMPT, "u/ida")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("a *[&^(>!\n", max_size=12),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["data", "children", "title"]), inner)
    ),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from([*comment("a"), "_meta"]), VALUES))
def test_whatever_a_field_holds_each_comment_is_kept_or_counted(fields):
    file = io.BytesIO(json.dumps(thread([comment("sound"), comment("odd") | fields])).encode())
    found = select_stories(things_in("t", file, []), Filters(datetime.date(2026, 1, 1), 1), "t")
    assert len(found.table.rows) + sum(found.dropped.values()) == found.comments == 2


def test_the_recorded_api_replies_import_or_say_why_not(shared, benchmark):
    folder = shared / "reddit"
    for name in ("thread", "morechildren"):
        found = command("reddit", folder / f"{name}_skeleton.json", *ANYTHING, "--json")
        assert 0 < len(found["added"]) == found["comments"] - sum(found["dropped"].values())
    with pytest.raises(CommandError, match="no comments"):
        command("reddit", folder / "listing_skeleton.json", *ANYTHING)


def test_a_story_whose_post_is_missing_gets_no_hint_and_a_warning():
    things = [{**POST, "title": None}, comment("a")]
    table = select_stories(things, Filters(datetime.date(2026, 1, 1), 1), "t").table
    assert (table.rows[0].cells["hint"], "has no hint" in table.warnings[0]) == ("", True)
