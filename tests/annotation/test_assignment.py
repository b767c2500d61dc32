from collections import Counter
from contextlib import suppress

import pytest
from django.db import IntegrityError, transaction

from annotation.labeling import blindness
from annotation.labeling.assignment import claim, skip
from annotation.labeling.first_pass import submit
from annotation.labeling.models import Assignment, Reading
from annotation.labeling.readings import Submission
from tests.support import story
from tests.support.racing import at_once
from tests.support.story import person
from tropebench.accounts.models import AuditEvent
from tropebench.errors import Conflict
from vocabulary.models import Benchmark

pytestmark = pytest.mark.both_setups


def key_of(assignment):
    return assignment and assignment.version.passage.key


def open_to(viewer, benchmark):
    return set(blindness.open_passages(viewer, benchmark).values_list("key", flat=True))


def test_a_reader_keeps_their_passage_until_they_finish_it(benchmark, ann):
    first = claim(ann, benchmark)
    assert claim(ann, benchmark) == first
    submit(first, Submission(1, {}))
    assert key_of(claim(ann, benchmark)) not in (key_of(first), None)


@pytest.mark.parametrize("key", ["fisherman", "miller", "bus"])
def test_a_half_read_passage_comes_first(benchmark, ann, ben, key):
    story.read(benchmark, ann, key)
    assert key_of(claim(ben, benchmark)) == key


def test_a_skip_frees_the_slot_and_is_no_reading(benchmark, ann, ben):
    skipped = claim(ann, benchmark)
    skip(skipped, "I wrote it")
    assert key_of(claim(ann, benchmark)) != key_of(skipped)
    assert not skipped.version.assignments.exclude(slot=None).exists()
    assert not Reading.objects.exists()


def test_practice_passages_and_other_teams_passages_are_not_handed_out(benchmark, ann):
    assert claim(person("outsider", "annotator"), benchmark) is None
    benchmark.passages.update(split="practice")
    assert claim(ann, benchmark) is None


def test_the_database_refuses_a_shared_slot_a_second_turn_and_two_open_passages(benchmark, ann, ben):
    held = story.hold(benchmark, ann, "bus")
    other = benchmark.passages.get(key="miller").basis
    for row in (
        {"version": held.version, "reader": ben, "slot": 0},
        {"version": held.version, "reader": ann, "slot": 1, "state": "done"},
        {"version": other, "reader": ann, "slot": 0},
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            Assignment.objects.create(benchmark=benchmark, **row)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("wanted", [2, 3])
def test_simultaneous_readers_give_every_passage_exactly_its_readings(wanted):
    benchmark = story.make_benchmark(passages=story.many_passages(25))
    Benchmark.objects.update(readers_per_passage=wanted)
    benchmark.refresh_from_db()
    readers = [person(f"reader{n}", "annotator") for n in range(6)]
    benchmark.annotators.add(*readers)

    def work(reader):
        while assignment := claim(reader, benchmark):
            with suppress(Conflict):  # their other tab was quicker
                submit(assignment, Submission(1, {}))

    # Each reader has two tabs open.
    assert at_once(*(lambda r=reader: work(r) for reader in readers * 2)) == [None] * 12
    read = list(Reading.objects.values_list("version", "reader"))
    assert len(set(read)) == len(read)
    assert list(Counter(version for version, _ in read).values()) == [wanted] * 25


def test_a_passage_is_closed_while_it_is_owed_or_could_be(benchmark, ann, ben, owner, curator):
    benchmark.annotators.add(owner)
    story.read(benchmark, owner, "fisherman")
    story.read(benchmark, ann, "miller")
    held = story.hold(benchmark, ben, "miller")
    story.hold(benchmark, owner, "bus")
    assert open_to(owner, benchmark) == {"fisherman"}  # Ben could still skip the miller
    submit(held, Submission(1, {}))
    assert open_to(owner, benchmark) == {"fisherman", "miller"}
    assert open_to(curator, benchmark) == open_to(None, benchmark) == {"fisherman", "miller", "bus"}


def test_looking_early_is_recorded_and_costs_the_reading(benchmark, owner, ann):
    benchmark.annotators.add(owner)
    held = claim(owner, benchmark)
    blindness.give_up(owner, held.version.passage)
    assert open_to(owner, benchmark) == {key_of(held)}
    assert AuditEvent.objects.get(action="passage.early_look").actor == owner
    assert key_of(claim(owner, benchmark)) != key_of(held)


def test_someone_who_looked_before_joining_the_team_is_not_given_that_passage(
    benchmark, ann, owner, signed_in
):
    story.read(benchmark, ann, "miller", story.REVENGE)
    passage = benchmark.passages.get(key="miller")
    assert "Revenge" in signed_in(owner).get(f"/b/tales/passages/{passage.pk}/labels/").text
    benchmark.annotators.add(owner)
    assert key_of(claim(owner, benchmark)) != "miller"


def test_a_closed_passage_counts_in_no_figure(benchmark, ann, ben, owner, curator, signed_in):
    Benchmark.objects.update(readers_per_passage=3)
    benchmark.annotators.add(owner)
    story.read(benchmark, ann, "miller", story.REVENGE)
    story.read(benchmark, ben, "miller", story.REVENGE)
    seen = [
        signed_in(viewer).get("/b/tales/agreement/").context["agreement"].passages
        for viewer in (owner, curator)
    ]
    assert seen == [0, 1]


def test_an_owner_opens_the_passages_with_imported_gold_at_once_or_all_of_them(benchmark, owner, signed_in):
    benchmark.annotators.add(owner)
    story.load(benchmark, "gold", [{"passage": key, "tropes": ["Revenge"]} for key in ("miller", "bus")])
    client, page = signed_in(owner), "/b/tales/passages/closed/"
    preview = client.get("/b/tales/release-preview/?gate=off").text
    assert (page in preview, "would be empty" in preview) == (True, False)
    assert "Open the 2 with imported gold" in client.get(page).text
    assert "the number has changed" in client.post(page, {"all": 2}, follow=True).text
    assert client.post(page, {"imported": 2, "back": "/b/tales/releases/"}).url == "/b/tales/releases/"
    assert open_to(owner, benchmark) == {"miller", "bus"}
    assert key_of(claim(owner, benchmark)) == "fisherman"
    client.post(page, {"all": 1})
    assert claim(owner, benchmark) is None
    assert AuditEvent.objects.filter(action="passage.early_look").count() == 3
