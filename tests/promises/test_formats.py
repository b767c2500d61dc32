"""Plans and drafts are stored as JSON, which no migration reshapes."""

from dataclasses import fields

import pytest
from django.utils.module_loading import import_string

from annotation.workbench import changes, saving
from annotation.workbench.models import Draft
from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Limits
from evaluation.contamination.probing import probe_plan
from evaluation.judged import work
from evaluation.judged.models import Work
from evaluation.judged.rubrics.models import RubricSuite
from evaluation.judged.rubrics.plan import RubricPlan
from evaluation.judged.rubrics.questions import Wording, save_question
from evaluation.plays.task import PlayOptions
from evaluation.releases.models import Release
from evaluation.runs.plan import ReleasePlan
from evaluation.runs.starting import RunOptions
from tests.support.desk import Desk
from tropebench.errors import UserError
from tropebench.formats import Format

# A line is added for each new version, and none is ever changed.
PLAN_FIELDS = {
    ("rubrics", 1): "suite_pk answerers judge embedder samples only_cases_of reveal_labels",
    ("writing", 1): "suite_pk entries judges probes",
    ("rubrics", 2): "suite_pk answerers judge embedder samples only_cases_of reveal_labels ask_again_up_to",
    ("writing", 2): "suite_pk entries judges probes ask_again_up_to",
    ("gptscore", 1): "scoring_pk",
    ("release", 1): "release_pk parts",
    ("greeting", 1): "model_pk",
}
TASK_OPTIONS = {
    1: [
        "fresh likelihood names_only samples schema_bound trial",
        "",
        "schema_bound split",
    ]
}


def test_the_options_in_a_release_plan_change_only_with_its_version(benchmark):
    models, release = [LanguageModel(pk=1)], Release(pk=1)
    plans = [RunOptions().plan, probe_plan, PlayOptions(skip_gate=True).plan]
    options = [plan(release, models).parts[0][1] for plan in plans]
    assert [" ".join(sorted(one)) for one in options] == TASK_OPTIONS[ReleasePlan.format.version]


@pytest.mark.parametrize("kind", work.PLANS)
def test_a_plans_fields_change_only_with_its_version(kind):
    plan = import_string(work.PLANS[kind])
    assert [field.name for field in fields(plan)] == PLAN_FIELDS[kind, plan.format.version].split()


def test_upgrades_run_in_order_from_the_stored_version_and_a_newer_one_is_refused():
    counting = Format("plan", lambda old: {"n": old["n"] + 1}, lambda old: {"n": old["n"] * 10})
    assert [counting.read({"n": 1}, version)["n"] for version in (1, 2, 3)] == [20, 10, 1]
    with pytest.raises(UserError, match="A newer TropeBench stored this plan"):
        counting.read({"n": 1}, 4)


def test_work_with_an_older_plan_is_resumed_and_not_started_again(benchmark, monkeypatch):
    suite = RubricSuite.objects.create(benchmark=benchmark, slug="s", name="S")
    save_question(suite, Wording("q", "Why?", "It says why.", "It does not."), None)
    model = LanguageModel.objects.create(name="m", litellm_id="local/m")
    plan = RubricPlan(suite.pk, [model.pk], model.pk)
    work.stop(started := work.start(plan, Limits(), None), "For the upgrade.")
    Work.objects.update(plan={"suite": suite.pk, "model": model.pk}, plan_version=1)

    def upgrade(old):
        return {"suite_pk": old["suite"], "answerers": [old["model"]], "judge": old["model"]}

    monkeypatch.setattr(RubricPlan, "format", Format("plan", upgrade))
    assert work.start(plan, Limits(), None) == started
    assert work.start(RubricPlan(suite.pk, [], model.pk), Limits(), None).plan_version == 2


def test_an_older_draft_is_upgraded_once(benchmark, ann, signed_in, monkeypatch):
    Desk.of(client := signed_in(ann)).save({"note": "Old"})
    newer = Format("draft", lambda old: old | {"note": f"{old['note']}, upgraded"})
    for module in (changes, saving):
        monkeypatch.setattr(module, "FORMAT", newer)
    desk = Desk.of(client)
    assert desk.values == {"note": "Old, upgraded"}
    desk.save({"no_tropes": True})
    assert Desk.of(client).values == {"note": "Old, upgraded", "no_tropes": True}
    assert Draft.objects.get().version == 2
