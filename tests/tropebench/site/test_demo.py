import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

from annotation.adjudication.standing import standings
from annotation.drills.answering import items_for
from annotation.labeling.assignment import claimable
from evaluation.calls.models import Batch
from evaluation.rechecks.progress import running_recheck
from tests.support import story
from tropebench.errors import UserError
from tropebench.site.demo import loading
from tropebench.site.demo.loading import NOTICE, extend_demo, load_demo, rules_as_read
from tropebench.site.demo.recordings import RECORDED
from tropebench.site.transfer import KINDS
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of
from vocabulary.starter import starter


def test_the_readings_are_loaded_under_the_rules_that_they_were_made_under():
    """After editing a starter rule, put its old wording under `sharpened` in adjudication.yaml."""
    rules = repr(sorted((entry.id, entry.rule) for entry in rules_as_read()))
    assert hashlib.sha256(rules.encode()).hexdigest()[:16] == "a677a35041329a3e"


@pytest.fixture
def demo(owner):
    assert load_demo()
    return Benchmark.objects.get(is_demo=True)


@pytest.mark.both_setups
def test_the_demo_set_is_what_its_page_in_the_docs_says(demo, owner):
    texts = {row["id"]: row["text"] for row in story.dump(demo, "passages")}
    short, stories = ([text for key, text in texts.items() if key[0] == kind] for kind in "ds")
    assert (len(set(short)), len(set(stories)), demo.passages.exclude(twin_of="").count()) == (120, 120, 40)
    assert all(60 <= len(text.split()) <= 400 for text in short)
    assert all(400 <= len(text.split()) <= 900 for text in stories)
    names = [name for entry in starter().entries.values() for name in (entry.name, *entry.aliases)]
    naming = re.compile("|".join(rf"\b{re.escape(name)}(?!\w)" for name in names), re.IGNORECASE)
    assert not [text for text in short if naming.search(text)]

    known = standings(demo, demo.passages.exclude(key__startswith="s"))
    gold = [standing.gold.labels for standing in known if standing.gold]
    sizes = Counter(len(labels.distractors) for labels in gold)
    assert (sorted(sizes), sizes[4]) == ([2, 3, 4], 1)  # the recheck added a fourth to one
    assert sum(times >= 5 for times in Counter(k for labels in gold for k in labels.present).values()) == 34
    plays = {play for labels in gold for play in labels.present.values()}
    assert plays == {"straight", "subverted", "inverted"}

    # Something is left for each role.
    assert sum(standing.is_disputed for standing in standings(demo, demo.passages.all())) == 4
    assert claimable(owner, demo).count() == 12
    assert (running_recheck(demo).release, items_for(owner, demo).count()) == ("demo-2", 9)
    assert story.gold(demo, "bellfounder").labels.present == {"mentor-occupational-hazard": "straight"}

    agreement = story.command("agreement", "--json")
    assert (agreement["passages"], round(agreement["pooled_kappa"], 2)) == (221, 0.90)
    kinds = [sum(trope[kind] for trope in agreement["tropes"]) for kind in ("overlooked", "disputed")]
    assert kinds == [99, 28]
    assert vocabulary_of(demo).entries == starter().entries
    assert vocabulary_of(demo).meaning("literal-genie") == 2
    first, second = (
        {row["model"]: row for row in story.command("leaderboard", name, "--json")["rows"] if row["ranks"]}
        for name in ("demo-1", "demo-2")
    )
    assert set(first) == {"SmolLM2-135M", "SmolLM2-360M", "SmolLM2-1.7B"}
    assert {(row["protocol"], row["recognized"]) for row in first.values()} == {("v1/names/schema-bound", 0)}
    assert all("@" in row["usage"]["returned_models"][0] and row["provenance"] for row in first.values())
    assert all("wrote and labelled" in name and row["provenance"] for name, row in second.items())
    readme = (Path(__file__).parents[3] / "README.md").read_text()
    assert [f"{row['f1']:.2f}" for row in second.values()] == ["0.84", "0.79"]
    assert all(f"{row['f1']:.2f}" in readme for row in (first | second).values())
    assert not Batch.objects.filter(is_active=True).exists()
    assert not load_demo()
    assert not extend_demo()


def test_a_demo_with_only_the_first_release_gains_the_second_unless_its_rules_have_changed(db, monkeypatch):
    monkeypatch.setattr(loading, "seek_baselines", lambda release: None)
    with monkeypatch.context() as patch:
        patch.setattr(loading, "STEPS", loading.FIRST_STEPS)
        load_demo()
    demo = Benchmark.objects.get()
    story.load(demo, "passages", [{"id": "mine", "text": "My own."}])
    story.load(demo, "gold", [{"passage": "mine", "tropes": ["Revenge"]}])
    story.change(demo, "curse", present_when="Anything goes wrong.")
    assert demo.releases.count() == 1
    with pytest.raises(UserError, match="rules, passages or readers have changed"):
        extend_demo()
    story.change(demo, "curse", present_when=starter().entries["curse"].present_when)
    story.command("demo")
    assert not demo.releases.get(name="demo-2").passages.filter(key="mine")
    assert story.gold(demo, "mine").labels.present == {"revenge": "straight"}


def test_every_page_and_file_says_that_models_made_it(demo, owner, signed_in):
    client, passage = signed_in(owner), demo.passages.get(key="d035").pk
    paths = (
        "",
        "label/",
        "passages/",
        f"passages/{passage}/",
        f"adjudicate/{passage}/",
        "agreement/",
        "leaderboard/",
    )
    assert [path for path in paths if NOTICE not in client.get(f"/b/demo/{path}", follow=True).text] == []
    assert {row["notice"] for kind in KINDS for row in story.dump(demo, kind)} == {NOTICE}


def test_the_recorded_calls_are_saved_as_they_ship(demo, tmp_path):
    story.command("demo", "--save-calls", tmp_path)
    saved = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert saved == {
        path.name: path.read_text() for path in RECORDED.iterdir() if path.name.endswith(".jsonl")
    }


def test_the_demos_accounts_stay_out_of_another_benchmarks_forms(demo, benchmark, owner, signed_in):
    passage = benchmark.passages.first().pk
    for path in ("passages/write/", f"passages/{passage}/edit/", "passages/", "team/", "files/", "settings/"):
        page = signed_in(owner).get(f"/b/tales/{path}").text
        assert not re.search("model-reader|model-adjudicator", page), path
