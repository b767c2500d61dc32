"""Every route by every role. A route that is missing from the table fails."""

import re
from copy import deepcopy

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from annotation.labeling.models import Drill
from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Limits
from evaluation.contamination.probing import start_probe
from evaluation.jobs.greeting import Greeting
from evaluation.jobs.views import propose
from evaluation.judged.gptscore.models import Scoring
from evaluation.judged.models import Work
from evaluation.judged.rubrics.models import RubricSuite
from evaluation.judged.rubrics.questions import Wording, save_question
from evaluation.judged.suites import create_suite
from evaluation.judged.writing.models import WritingSuite
from evaluation.leaderboard.visibility import set_public
from evaluation.plays.task import PlayOptions, start_plays
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.runs.starting import RunOptions, start_run, store_replies
from tests.support import story
from tests.support.story import person
from tropebench.accounts import invitations
from tropebench.site.trail import KINDS

#        visitor  outsider  annotator  curator  admin  owner
# An outsider is an annotator who is not on this benchmark. The owner holds every role.
# ok: served.  in: sent to sign in.  403: not for the role.  404: not theirs to know of.
TABLE = """
GET  sign-in              ok  ok   ok   ok   ok   ok
GET  join                 ok  ok   ok   ok   ok   ok
GET  public-leaderboards  ok  ok   ok   ok   ok   ok
GET  health               ok  ok   ok   ok   ok   ok
GET  audit                in  403  403  403  ok   ok
GET  index                in  ok   ok   ok   ok   ok
GET  password             in  ok   ok   ok   ok   ok
POST sign-out             in  in   in   in   in   in
GET  people               in  403  403  403  ok   ok
POST people               in  403  403  403  ok   ok
GET  person               in  403  403  403  ok   ok
POST person               in  403  403  403  ok   ok
POST invite               in  403  403  403  ok   ok
GET  new-benchmark        in  403  403  ok   ok   ok
GET  home                 in  404  ok   ok   ok   ok
GET  settings             in  404  403  ok   ok   ok
GET  plan                 in  404  403  ok   ok   ok
POST plan                 in  404  403  ok   ok   ok
GET  add-passages         in  404  403  ok   403  ok
GET  to-write             in  404  403  ok   403  ok
GET  decisions            in  404  403  ok   403  ok
GET  files                in  404  403  ok   403  ok
POST files                in  404  403  ok   403  ok
POST export               in  404  403  ok   403  ok
GET  vocabulary           in  404  ok   ok   ok   ok
GET  guide                in  404  ok   ok   ok   ok
GET  trope                in  404  ok   ok   ok   ok
GET  checks               in  404  403  ok   ok   ok
GET  starter              in  404  403  ok   403  ok
GET  subset               in  404  403  ok   403  ok
GET  add-trope            in  404  403  ok   403  ok
GET  edit-trope           in  404  403  ok   403  ok
GET  rule-impact          in  404  403  ok   403  ok
GET  cut-trope            in  404  403  ok   403  ok
GET  merge-trope          in  404  403  ok   403  ok
POST restore-trope        in  404  403  ok   403  ok
GET  passages             in  404  403  ok   ok   ok
GET  passage              in  404  403  ok   ok   ok
GET  passage-labels       in  404  403  ok   ok   ok
POST give-up              in  404  403  ok   ok   ok
GET  closed               in  404  403  ok   ok   ok
POST closed               in  404  403  ok   ok   ok
GET  label                in  404  ok   403  403  ok
GET  welcome              in  404  ok   403  403  ok
GET  label-progress       in  404  ok   403  403  ok
GET  own-readings         in  404  ok   403  403  ok
GET  label-tropes         in  404  ok   ok   403  ok
POST save                 in  404  ok   404  403  404
POST submit               in  404  ok   404  403  404
POST skip                 in  404  ok   404  403  404
POST leave                in  404  ok   404  403  404
GET  label-near           in  404  ok   ok   403  ok
GET  outcome              in  404  404  403  403  404
POST credit               in  404  ok   403  403  ok
GET  contribution         in  404  ok   403  403  ok
POST reopen               in  404  ok   403  403  404
GET  write-passage        in  404  403  ok   403  ok
POST write-passage        in  404  403  ok   403  ok
GET  edit-passage         in  404  403  ok   403  ok
POST edit-passage         in  404  403  ok   403  ok
POST act-on-passages      in  404  403  ok   403  ok
POST withdraw             in  404  403  ok   403  ok
GET  permissions          in  404  403  ok   ok   ok
GET  risks                in  404  403  ok   ok   ok
GET  exposure             in  404  403  ok   ok   ok
GET  text-files           in  404  403  ok   403  ok
POST text-files           in  404  403  ok   403  ok
GET  excerpts             in  404  403  ok   403  ok
POST excerpts             in  404  403  ok   403  ok
GET  reddit               in  404  403  ok   403  ok
POST reddit               in  404  403  ok   403  ok
GET  label-practice       in  404  403  ok   403  ok
GET  team                 in  404  403  ok   403  ok
GET  member               in  404  403  ok   403  ok
POST member               in  404  403  ok   403  ok
POST release-reader       in  404  403  ok   403  ok
POST on-or-off            in  404  403  ok   403  ok
GET  packs                in  404  403  ok   403  ok
POST let-in               in  404  403  ok   403  ok
GET  agreement            in  404  403  ok   ok   ok
GET  trope-agreement      in  404  403  ok   ok   ok
GET  agreement-intervals  in  404  403  ok   ok   ok
GET  agreement-chart      in  404  403  ok   ok   ok
GET  agreement-csv        in  404  403  ok   ok   ok
GET  agreement-passages   in  404  403  ok   ok   ok
POST override             in  404  403  ok   403  ok
GET  sharpen              in  404  403  ok   403  ok
POST sharpen              in  404  403  ok   403  ok
POST start-drill          in  404  403  ok   403  ok
GET  drills               in  404  ok   403  403  ok
GET  drill                in  404  ok   403  403  ok
POST drill                in  404  ok   403  403  ok
GET  recheck              in  404  ok   403  403  ok
POST recheck              in  404  ok   403  403  ok
GET  rechecks             in  404  403  ok   403  ok
POST rechecks             in  404  403  ok   403  ok
POST release-after-recheck in 404  403  ok   403  ok
GET  twins                in  404  403  ok   ok   ok
GET  write-twin           in  404  403  ok   403  ok
POST write-twin           in  404  403  ok   403  ok
GET  readiness            in  404  403  ok   ok   ok
GET  difficulty           in  404  403  ok   403  ok
GET  settled              in  404  403  ok   403  ok
GET  stuck                in  404  403  ok   403  ok
POST unstick              in  404  403  ok   403  ok
GET  searches             in  404  403  ok   403  ok
GET  inbox                in  404  403  ok   403  ok
POST flag-done            in  404  403  ok   403  404
POST drop-or-undo         in  404  403  ok   403  ok
GET  release-preview      in  404  403  ok   403  ok
GET  prompt-change        in  404  403  ok   403  ok
GET  adjudicate           in  404  403  ok   403  ok
GET  settle               in  404  403  ok   403  ok
GET  releases             in  404  403  ok   ok   ok
POST releases             in  404  403  ok   403  ok
GET  release              in  404  403  ok   ok   ok
GET  runs                 in  404  403  403  ok   ok
POST runs                 in  404  403  403  ok   ok
GET  run                  in  404  403  403  ok   ok
POST stop-run             in  404  403  403  ok   ok
POST resume-run           in  404  403  403  ok   ok
GET  run-preview          in  404  403  403  ok   ok
GET  watch-run            in  404  403  403  ok   ok
GET  probes               in  404  403  403  ok   ok
POST probes               in  404  403  403  ok   ok
GET  probe                in  404  403  ok   ok   ok
GET  watch-probe          in  404  403  403  ok   ok
POST stop-probe           in  404  403  403  ok   ok
POST resume-probe         in  404  403  403  ok   ok
GET  play-runs            in  404  403  403  ok   ok
POST play-runs            in  404  403  403  ok   ok
GET  play-run             in  404  403  ok   ok   ok
GET  watch-play-run       in  404  403  403  ok   ok
POST stop-play-run        in  404  403  403  ok   ok
POST resume-play-run      in  404  403  403  ok   ok
GET  model                in  404  403  ok   ok   ok
GET  comparison           in  404  403  ok   ok   ok
GET  review               in  404  403  ok   ok   ok
GET  transcript           in  404  403  ok   ok   ok
POST transcript           in  404  403  ok   ok   ok
POST fix                  in  404  403  ok   403  ok
GET  rotation             in  404  403  ok   ok   ok
POST rotation             in  404  403  ok   403  ok
GET  rerun                in  404  403  403  ok   ok
POST rerun                in  404  403  403  ok   ok
GET  publish              in  404  403  403  ok   ok
POST publish              in  404  403  403  ok   ok
GET  publish-check        in  404  403  403  ok   ok
GET  publish-preview      in  404  403  403  ok   ok
GET  judged               in  404  ok   ok   ok   ok
GET  language-models      in  403  403  403  ok   ok
POST language-models      in  403  403  403  ok   ok
POST test-model           in  403  403  403  ok   ok
GET  price                in  403  403  403  ok   ok
POST price                in  403  403  403  ok   ok
GET  work                 in  403  403  403  ok   ok
POST work                 in  403  403  403  ok   ok
GET  watch-work           in  403  403  ok   ok   ok
GET  scorings             in  403  403  ok   ok   ok
POST scorings             in  403  403  403  ok   ok
GET  scoring              in  403  403  ok   ok   ok
POST scoring              in  403  403  403  ok   ok
GET  new-aspect           in  403  403  ok   ok   ok
GET  aspect               in  403  403  ok   ok   ok
GET  correlate            in  403  403  ok   ok   ok
GET  rubric-new           in  404  403  ok   403  ok
GET  rubric-suite         in  404  403  ok   ok   ok
POST rubric-suite         in  404  403  403  ok   ok
GET  rubric-estimate      in  404  403  403  ok   ok
GET  rubric-chart         in  404  403  ok   ok   ok
POST rubric-remove        in  404  403  403  ok   ok
GET  rubric-settings      in  404  403  ok   403  ok
GET  rubric-files         in  404  403  ok   403  ok
GET  rubric-label         in  404  ok   ok   ok   ok
GET  rubric-add           in  404  403  ok   403  ok
GET  rubric-question      in  404  403  ok   ok   ok
POST rubric-question      in  404  403  ok   403  ok
GET  rubric-answers       in  404  403  ok   ok   ok
POST rubric-correct       in  404  403  ok   403  ok
GET  writing-new          in  404  403  ok   403  ok
GET  writing-suite        in  404  403  ok   ok   ok
POST writing-suite        in  404  403  403  ok   ok
GET  writing-estimate     in  404  403  403  ok   ok
GET  writing-chart        in  404  403  ok   ok   ok
POST writing-judges       in  404  403  ok   ok   ok
GET  writing-judges       in  404  403  ok   ok   ok
GET  writing-rate         in  404  ok   ok   ok   ok
GET  writing-drafts       in  404  403  ok   ok   ok
GET  writing-draft        in  404  403  ok   ok   ok
GET  writing-setup        in  404  403  ok   ok   ok
GET  writing-settings     in  404  403  ok   ok   ok
GET  writing-files        in  404  403  ok   403  ok
GET  writing-new-task     in  404  403  ok   ok   ok
GET  writing-task         in  404  403  ok   ok   ok
GET  writing-new-metric   in  404  403  ok   ok   ok
GET  writing-metric       in  404  403  ok   ok   ok
GET  writing-new-entry    in  404  403  ok   ok   ok
GET  writing-entry        in  404  403  ok   ok   ok
GET  doubts               in  404  403  ok   ok   ok
GET  regrade              in  404  403  ok   ok   ok
POST regrade              in  404  403  ok   ok   ok
GET  baselines-awaited    in  404  ok   ok   ok   ok
GET  leaderboard-chart    in  404  ok   ok   ok   ok
GET  latest-leaderboard   in  404  ok   ok   ok   ok
GET  leaderboard          in  404  ok   ok   ok   ok
GET  public-page          in  404  ok   ok   ok   ok
POST visibility           in  404  403  403  ok   ok
"""
ROWS = [line.split() for line in TABLE.strip().splitlines()]
ROLES = ("visitor", "outsider", "annotator", "curator", "admin", "owner")


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield pattern.name, prefix + str(pattern.pattern)


def judged_numbers(benchmark, model):
    """One of each thing that the judged tracks' routes name."""
    suite = RubricSuite.objects.create(benchmark=benchmark, slug="s", name="S")
    question = save_question(suite, Wording("q", "Why?", "It says why.", "It does not."), None)
    scoring = Scoring.objects.create(digest="", name="f", model=model, recipe={}, rows=[])
    writing = create_suite(WritingSuite(benchmark=benchmark, slug="s", name="S"), None)
    task = writing.task_set.create(key="t", brief="Write.", words=10, reference="Written.")
    entry = writing.entry_set.create(key="e", model=model)
    return {
        "tasks": task.pk,
        "entries": entry.pk,
        "metrics": writing.metric_set.first().pk,
        "drafts": entry.drafts.create(task=task, number=0, text="Drafted.", calls=[]).pk,
        "questions": question.pk,
        "cases": question.responses.create(digest="", text="Because.").pk,
        "gptscore": scoring.pk,
        "work": Work.objects.create(kind="gptscore", plan={"scoring_pk": scoring.pk}, is_active=False).pk,
    }


class World:
    """Ben alone has read the fisherman, and it has imported gold and a run."""

    def __init__(self):
        self.benchmark = benchmark = story.make_benchmark()
        self.ann, self.ben = ann, ben = person("ann", "annotator"), person("ben", "annotator")
        self.owner = person("owner", "annotator", "curator", "admin")
        benchmark.annotators.add(ann, ben, self.owner)
        staff = [person(role, role) for role in ("curator", "admin")]
        self.people = [person("outsider", "annotator"), ann, *staff, self.owner]
        story.read(benchmark, ben, "fisherman", story.CURSE, note="BENS-NOTE")
        story.load(benchmark, "gold", story.GOLD)
        self.release = freeze(benchmark, "v1", Gate.OFF, None)
        model, _ = LanguageModel.objects.get_or_create(name="m", litellm_id="openai/m")
        self.run = start_run(self.release, model, RunOptions(), None)
        trope, passage = benchmark.tropes.get(key=story.CURSE).pk, benchmark.passages.get(key="fisherman").pk
        story.load(benchmark, "passages", [{"id": "drill", "text": "For practice.", "split": "practice"}])
        practice = benchmark.passages.get(key="drill").pk
        held = story.hold(benchmark, ann, "bus").pk
        flag = ben.readings.get().flags.create(kind="missing_trope", text="BENS-FLAG").pk
        probe = start_probe(self.release, model, Limits(), None)
        plays = start_plays(self.release, model, PlayOptions(reveal_labels=True, skip_gate=True), None)
        replies = {released: ["Curse"] for released in self.release.passages.all()}
        scored, self.rival = (store_replies(self.release, name, replies, None) for name in "ab")
        answer = scored.answers.get(passage__key="fisherman")
        # What the number in a route stands for, by the part of the path before it.
        self.numbers = {
            **dict.fromkeys(("people", "team"), ben.pk),
            **dict.fromkeys(("vocabulary", "tropes"), trope),
            **dict.fromkeys(("passages", "adjudicate", "stuck"), passage),
            "label": held,
            "mine": ben.readings.get().pk,
            "runs": self.run.pk,
            "models": model.pk,
            "practice": practice,
            "drills": Drill.objects.create(trope_id=trope, meaning=1).pk,
            "rechecks": benchmark.rechecks.create(release="v1", pool=[], minutes=1).pk,
            "inbox": flag,
            "probes": probe.pk,
            "plays": plays.pk,
            "results": scored.pk,
            "transcripts": answer.pk,
            "released": answer.passage_id,
        }
        self.numbers |= judged_numbers(benchmark, model)
        self.token = invitations.invite(ben).split("/")[2]

    def url(self, name, slug=None):
        route = dict(routes())[name]
        arguments = {
            "slug": slug or self.benchmark.slug,
            "name": "v1",
            "token": self.token,
            "file": "index.html",
            "suite": "s",
            "key": "story-fluency",
        }
        if "<int:pk>" in route:
            arguments["pk"] = self.numbers[route.partition("/<int:pk>")[0].rpartition("/")[2]]
        if name == "price":
            return propose(Greeting(self.numbers["models"])).url
        return reverse(
            name,
            kwargs={key: value for key, value in arguments.items() if f":{key}>" in route},
            query={"with": self.rival.pk} if name == "comparison" else None,
        )


@pytest.fixture(scope="module")
def built_once(django_db_setup, django_db_blocker):
    """Inside a transaction that outlasts each test's own, as Django's `setUpTestData` is."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield World()
        transaction.set_rollback(True)


@pytest.fixture
def world(built_once, db):
    return deepcopy(built_once)


def outcome(response):
    if response.status_code == 302:
        return "in" if response.url.startswith("/sign-in/") else "ok"
    return "ok" if response.status_code in (200, 422) else str(response.status_code)


def test_every_route_is_in_the_table():
    assert {name for name, _ in routes()} == {name for _, name, *_ in ROWS}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[0]} {row[1]}")
def test_each_role_gets_what_the_table_says(row, world, signed_in):
    method, name, *expected = row
    clients = [Client(), *map(signed_in, world.people)]
    got = [outcome(client.generic(method, world.url(name))) for client in clients]
    assert dict(zip(ROLES, got, strict=True)) == dict(zip(ROLES, expected, strict=True))


def test_an_id_from_another_benchmark_is_not_found(world, signed_in):
    owner, ann = world.owner, world.ann
    story.make_benchmark("other").annotators.add(owner, ann)
    nested = [(m, name) for m, name, *_ in ROWS if dict(routes())[name].count("<") > 1]
    clients = {name: signed_in(ann if "label/<" in dict(routes())[name] else owner) for _, name in nested}
    got = {name: clients[name].generic(m, world.url(name, "other")).status_code for m, name in nested}
    assert got == dict.fromkeys(got, 404)


@pytest.mark.both_setups
def test_a_public_release_opens_its_leaderboard_and_nothing_else(world, client):
    set_public(world.release, True, None)
    served = {name for method, name, *_ in ROWS if outcome(client.generic(method, world.url(name))) == "ok"}
    assert served == {
        "sign-in",
        "join",
        "health",
        "public-leaderboards",
        "public-page",
        "leaderboard",
        "baselines-awaited",
    }  # with three passages, it has no chart
    assert client.get(world.url("baselines-awaited")).content == b""
    page = client.get(world.url("leaderboard")).text
    assert "no agreement measured" in page
    assert "The scores are withheld" in page
    assert not [word for word in ("fisherman", "Hazard", "Revenge", world.release.salt) if word in page]


def everything_shown(client, world):
    """Every page and download, with the parts that differ from one request to the next left out."""
    pages = {
        name: client.get(world.url(name), follow=True).getvalue().decode()
        for method, name, *_ in ROWS
        if method == "GET"
    }
    # Without the exports below, which it records.
    pages["audit"] = "".join(
        client.get("/audit/", {"kind": kind}).text for kind in KINDS if kind != "exports"
    )
    for kind in ("labels", "gold"):
        pages[kind] = client.post(world.url("export"), {"kind": kind, "format": "csv"}).getvalue().decode()
    return {
        name: re.sub(
            r'name="csrfmiddlewaretoken" value="\w+"|seen=\w+|plan=[^"]+|name="quote" value="[^"]+"', "", page
        )
        for name, page in pages.items()
    }


@pytest.mark.both_setups
def test_an_owner_with_every_role_learns_nothing_of_the_other_readers_labels(world, signed_in):
    """If no page changes when Ben's labels do, no page gives them away."""
    client, ben = signed_in(world.owner), world.ben
    everything_shown(client, world)  # the first visit claims a passage and grades the baselines
    before = everything_shown(client, world)
    reading = ben.readings.get()
    reading.marks.update(trope=world.benchmark.tropes.get(key=story.EVIL), play="inverted")
    ben.readings.update(note="ANOTHER-NOTE")
    assert everything_shown(client, world) == before
    assert not [name for name, page in before.items() if "BENS-" in page]
    assert "closed to you" in before["passage-labels"]

    client.post(world.url("give-up"))
    after = everything_shown(client, world)
    assert "ANOTHER-NOTE" in after["passage-labels"]
    assert "Evil Mentor" in after["labels"]
