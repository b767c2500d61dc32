"""The dashboard's figures, the passages behind them, and what they may give away."""

import csv
import html
import io
import random
import re

import pytest
from django.db import transaction

from annotation.agreement.measures.diagnosis import Diagnosis
from annotation.agreement.tables import TABLES
from annotation.gold.labels import CHOICES
from annotation.labeling.models import Reading
from annotation.labeling.readings import Submission, load
from annotation.labeling.remembered import recall
from annotation.labeling.second_look import submit_look
from tests.support import story
from tests.support.story import CURSE, EVIL, HAZARD, MENTOR, REVENGE
from vocabulary.snapshot import vocabulary_of

ROOT = "/b/tales/agreement/"


@pytest.fixture
def labelled(benchmark, ann, ben):
    """They agree on the fisherman but for its play, swap two tropes on the miller, and find no bus trope."""
    story.configure(benchmark, second_look=True)
    benchmark.passages.filter(key="miller").update(source="reddit")
    benchmark.passages.filter(key="bus").update(written_by=ann)
    for key, anns, bens, accepted in (
        ("fisherman", {HAZARD: "present"}, {HAZARD: "subverted"}, [CURSE]),
        ("miller", {REVENGE: "present"}, {CURSE: "present"}, [REVENGE]),
        ("bus", {}, {}, []),
    ):
        story.read(benchmark, ann, key, **anns)
        story.read(benchmark, ben, key, **bens)
        story.look_again(benchmark, ann)
        story.look_again(benchmark, ben, *accepted)
    return benchmark


def download(client, table, **query):
    text = client.get(f"{ROOT}table.csv", {"table": table, **query}).getvalue().decode("utf-8-sig")
    return {next(iter(row.values())): row for row in csv.DictReader(io.StringIO(text))}


def test_every_table_downloads_with_the_right_figures(labelled, curator, signed_in):
    client = signed_in(curator)
    assert float(download(client, "overall")["pooled"]["Cohen's kappa"]) == pytest.approx(22 / 52)
    tropes = download(client, "tropes")
    wanted = ("Both", "Only ann", "Only ben", "Neither", "Positive agreement", "Overlooked", "Disputed")
    assert {name: [float(row[column]) for column in wanted] for name, row in tropes.items()} == {
        "Mentor Occupational Hazard": [1, 0, 0, 2, 1, 0, 0],
        "Revenge": [0, 1, 0, 2, 0, 1, 0],
        "Curse": [0, 0, 1, 2, 0, 0, 1],
    }
    assert float(tropes["Curse"]["Prevalence"]) == pytest.approx(1 / 3)
    looks = download(client, "second-looks")
    assert [looks["ann"][column] for column in ("Partner's picks", "Accepted", "Decoys accepted")] == list(
        "100"
    )
    assert [looks["ben"][column] for column in ("Partner's picks", "Accepted", "Decoys accepted")] == list(
        "111"
    )
    assert download(client, "confusions")["Curse"]["Taken for"] == "Revenge"
    assert {name: row["Passages"] for name, row in download(client, "sources").items()} == {
        "other": "2",
        "reddit": "1",
    }
    assert download(client, "pairs")["ann and ben"]["Passages"] == "3"
    assert download(client, "plays")["straight / subverted"]["Cells"] == "1"
    assert float(list(download(client, "time").values())[-1]["Cohen's kappa"]) == pytest.approx(22 / 52)
    assert list(download(client, "coverage")["Revenge"].values())[1:] == ["1", "4", "11"]
    assert list(download(client, "tropes", sort="-0")) == ["Revenge", "Mentor Occupational Hazard", "Curse"]


def test_each_count_leads_to_its_passages(labelled, ann, ben, curator, signed_in):
    client, revenge = signed_in(curator), labelled.tropes.get(key=REVENGE).pk

    def behind(query):
        return [passage.key for passage in client.get(f"{ROOT}passages/?{query}").context["passages"]]

    assert (
        behind(f"trope={revenge}&only={ann.pk}") == behind(f"trope={revenge}&class=overlooked") == ["miller"]
    )
    assert behind(f"trope={revenge}&cell=none") == behind("source=other") == ["fisherman", "bus"]
    assert behind("cell=all") == behind("plays=straight,subverted") == behind("first=1") == ["fisherman"]
    assert behind(f"reader={ben.pk}&look=decoys&accepted=1") == ["fisherman"]
    assert behind("swap=curse&swap=revenge") == behind(f"marked={revenge}") == ["miller"]
    assert behind("trope=nonsense") == behind("reader=x&look=picks") == []
    for table in TABLES:
        numbers = re.findall(
            r'class="number"><a href="[^?]+\?([^"]+)">([^<]+)', client.get(f"{ROOT}?table={table}").text
        )
        assert numbers
        assert [
            query
            for query, n in numbers
            if n.isdigit() and n != "0" and table != "coverage" and not behind(html.unescape(query))
        ] == []


def test_a_poll_gets_nothing_until_there_is_news(benchmark, ann, ben, curator, signed_in):
    client = signed_in(curator)

    def poll(stamp):
        return client.get(ROOT, {"seen": stamp}, headers={"HX-Request": "true"})

    story.read(benchmark, ann, "bus")
    for news in (
        lambda: story.read(benchmark, ben, "bus"),
        lambda: story.change(benchmark, CURSE, absent_when="It is luck."),
        lambda: client.post(
            f"/b/tales/vocabulary/{benchmark.tropes.first().pk}/override/",
            {"verdict": "keep", "reason": "So."},
        ),
    ):
        stamp = client.get(ROOT).context["stamp"]
        assert poll(stamp).status_code == 204
        news()
        assert poll(stamp).status_code == 200


@pytest.mark.parametrize("owes", ["a reading", "a second look"])
def test_a_curator_learns_nothing_of_a_passage_that_they_owe(benchmark, ann, ben, owner, signed_in, owes):
    benchmark.annotators.add(owner)
    story.read(benchmark, ann, "miller", REVENGE)
    story.read(benchmark, ben, "miller", CURSE)
    story.configure(benchmark, second_look=True)
    story.read(benchmark, ben, "fisherman", CURSE)
    if owes == "a second look":
        story.read(benchmark, owner, "fisherman", HAZARD)
        story.look_again(benchmark, ben, HAZARD)
    client, pks = signed_in(owner), benchmark.tropes.values_list("pk", flat=True)
    paths = [f"agreement/{page}?table={table}" for table in TABLES for page in ("", "table.csv")]
    paths += [f"agreement/passages/?{name}={pk}" for pk in pks for name in ("trope", "marked")]
    paths += [f"agreement/tropes/{pk}/" for pk in pks] + [f"vocabulary/{pk}/impact/?list=1" for pk in pks]
    paths += [
        "agreement/intervals/",
        "agreement/chart.svg",
        "agreement/chart.svg?table=time",
        "adjudicate/",
        "",
    ]
    paths += [f"release-preview/?gate={gate}&provisional=on" for gate in ("on", "off")]

    def shown():
        pages = {path: client.get(f"/b/tales/{path}").getvalue().decode() for path in paths}
        return {path: re.sub(r'token" value="\w+"', "", page) for path, page in pages.items()}

    before, secret = shown(), ben.readings.filter(version__passage__key="fisherman")
    assert "Left out: 2 passages" in before["agreement/?table=tropes"]
    secret.get(kind="first").marks.update(trope=benchmark.tropes.get(key=HAZARD), play="inverted")
    for look in secret.filter(kind="second_look"):
        look.marks.update(state="present", play="straight")
    assert shown() == before


def test_a_simulation_gets_the_right_diagnosis_for_each_kind_of_trope(ann, ben):
    benchmark = story.make_benchmark(passages=story.many_passages(150))
    benchmark.annotators.add(ann, ben)
    story.configure(benchmark, second_look=True)
    story.change(benchmark, EVIL, broader="")
    story.change(benchmark, HAZARD, broader="")
    clear, overlooked, disputed, rare, everywhere = MENTOR, HAZARD, EVIL, CURSE, REVENGE
    rng = random.Random(1)
    for n in range(150):
        true = {
            key
            for key, share in ((clear, 0.15), (overlooked, 0.25), (everywhere, 0.8))
            if rng.random() < share
        }
        true |= {rare} if n in (10, 90) else set()
        # Each reads the disputed rule in their own way, and holds to that when asked again.
        believed = {reader: true | ({disputed} if rng.random() < 0.12 else set()) for reader in (ann, ben)}
        for reader, keys in believed.items():
            noticed = [key for key in sorted(keys) if rng.random() < (0.5 if key == overlooked else 0.95)]
            story.read(benchmark, reader, f"p{n}", *noticed)
        for look in benchmark.assignments.owed_looks():
            cells = {
                key: CHOICES["present" if key in believed[look.reader] else "absent"] for key in look.listed
            }
            submit_look(look, Submission(benchmark.revision, cells))
    assert {trope.entry.id: trope.diagnosis for trope in story.agreement(benchmark).tropes} == {
        clear: Diagnosis.HOLDS,
        overlooked: Diagnosis.OVERLOOKED,
        disputed: Diagnosis.DISPUTED,
        rare: Diagnosis.RARE,
        everywhere: Diagnosis.UBIQUITOUS,
    }


def test_an_override_needs_a_reason_is_published_and_ends_with_the_meaning(labelled, curator, signed_in):
    client, url = signed_in(curator), f"/b/tales/vocabulary/{labelled.tropes.get(key=REVENGE).pk}/override/"
    page = client.get(f"/b/tales/agreement/tropes/{labelled.tropes.get(key=REVENGE).pk}/").text
    assert (page.count('name="verdict"'), page.count(" checked")) == (3, 0)
    for half in ({"verdict": "keep"}, {"reason": "Plain enough."}):
        assert "needs a verdict, and a reason" in client.post(url, half, follow=True).text
    assert story.agreement(labelled).trope(REVENGE).verdict == "too_few"
    client.post(url, {"verdict": "keep", "reason": "Plain enough."})
    assert story.command("release", "v1", "--json")["scored_tropes"] == 1
    for page in ("releases", "leaderboard"):
        assert "Plain enough." in client.get(f"/b/tales/{page}/v1/").text
    story.change(labelled, REVENGE, present_when="A wrong is repaid in kind.")
    assert story.agreement(labelled).trope(REVENGE).override == ""


def test_with_three_readers_every_table_is_there_and_named_alpha(labelled, curator, signed_in):
    story.load(labelled, "labels", [{"passage": "miller", "annotator": "cy", "tropes": [REVENGE]}])
    client = signed_in(curator)
    assert [table for table in TABLES if not download(client, table)] in ([], ["second-looks"])
    assert download(client, "tropes")["Revenge"]["Some"] == "1"
    assert "Krippendorff's alpha" in download(client, "sources")["reddit"]
    assert set(download(client, "pairs")) == {"ann and ben", "ann and cy", "ben and cy"}


def test_remembered_readings_are_those_stored_even_when_a_number_is_used_again(benchmark):
    vocabulary, readings = vocabulary_of(benchmark), Reading.objects.first_passes()
    with transaction.atomic():
        story.load(benchmark, "labels", [{"passage": "miller", "annotator": "ann", "tropes": ["Curse"]}])
        assert recall(readings, vocabulary) == load(readings, vocabulary) != {}
        transaction.set_rollback(True)
    for reader in ("ann", "ben"):
        story.load(benchmark, "labels", [{"passage": "miller", "annotator": reader, "tropes": ["Revenge"]}])
        assert recall(readings, vocabulary) == load(readings, vocabulary)
    readings.filter(reader__username="ann").set_aside("A slip")
    assert [len(reads) for reads in recall(readings, vocabulary).values()] == [1]
