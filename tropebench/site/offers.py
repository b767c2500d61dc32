"""The one thing that Home offers next. Following it leads from an empty benchmark to a published one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.urls import reverse

from annotation.gold.models import Ruling
from evaluation.calls.models import Batch, LanguageModel
from evaluation.jobs.models import Work
from evaluation.rechecks.progress import running_recheck
from evaluation.releases.readiness import Action, failing
from evaluation.review.regrading import moves
from tropebench.accounts.models import Role
from tropebench.wording import count

if TYPE_CHECKING:
    from tropebench.site.steps import Overview

# What is worth doing once models have answered, in order, by the check that says whether it is done.
AFTER_A_RUN = {
    "probes": "Check whether the models have met your passages before, since that would flatter them.",
    "unsure": "Some replies could be read in more than one way. Say what they meant.",
    "transcripts": "Read some of the models' replies, to see that they were marked fairly.",
    "rechecks": "Readers overlook things. Have them look again at the tropes that only a model named.",
}


@dataclass(frozen=True)
class Offer:
    step: str
    sentence: str
    action: Action | None = None  # None while there is only waiting to do
    instead: Action | None = None


def next_offer(at: "Overview") -> Offer:
    """Return the next thing for the viewer to do.

    Someone who cannot do the first thing is offered the first that they can, or else told what it is.
    """
    offers = _offers(at)
    first = next(offers)
    for offer in (first, *(offers if first.action and first.action.role not in at.viewer.roles else ())):
        if offer.action is None or offer.action.role in at.viewer.roles:
            return offer
    if not at.viewer.is_staff:
        if at.benchmark.rubrics_suites.exists() or at.benchmark.writing_suites.exists():
            return Offer(
                "Label", "There is no passage for you to label just now. See the Judge tab for other work."
            )
        return Offer("Label", "There is nothing for you to label just now.")
    assert first.action is not None
    return Offer(first.step, f"{first.sentence} That is for the {first.action.role}.")


def _offers(at: "Overview") -> Iterator[Offer]:
    """Yield what there is to do, up to the first thing without which nothing later can be done."""
    add = at.action("Add passages", "add-passages")
    if not at.tropes:
        if at.plan is None and not at.passages:
            yield Offer("Tropes", "See what your time and money buy.", at.action("Make a plan", "plan"))
        own = Action(
            "Import your own", f"{reverse('files', args=[at.benchmark.slug])}?kind=vocabulary", Role.CURATOR
        )
        sentence = (
            "Choose the tropes that readers will look for. Each comes with a rule for when it is present."
        )
        yield Offer("Tropes", sentence, at.action("Choose your tropes", "starter"), own)
        return
    if not at.passages:
        needs = f" Your plan needs {at.wanted:,}, and you can begin with a few." * bool(at.wanted)
        yield Offer("Passages", f"Gather short pieces of fiction to label.{needs}", add)
        return
    yield from _labelling(at)
    freeze = at.action("Freeze a release", "releases")
    if at.release:
        yield from _testing(at)
    elif at.finished < at.passages:
        early = freeze if at.finished else None
        yield Offer(
            "Label",
            "The rest is waiting for the other reader.",
            None,
            early or at.action("See the readers", "team"),
        )
    elif at.passages < at.wanted:
        more = count(at.wanted - at.passages, "more passage")
        yield Offer("Passages", f"All so far are labelled, and your plan needs {more}.", add, freeze)
    else:
        yield Offer(
            "Results", "The labels are ready. Freeze a copy of them, on which to test models.", freeze
        )


def _labelling(at: "Overview") -> Iterator[Offer]:
    team = at.benchmark.annotators.filter(is_active=True, is_annotator=True).count()
    has_begun = at.benchmark.assignments.filter(reader=at.viewer).exists()
    label = at.action("Label passages", "label" if has_begun else "welcome", role=Role.ANNOTATOR)
    if at.read < at.passages and team < at.benchmark.readers_per_passage:
        invite = Action("Invite a reader", reverse("people"), Role.ADMIN)
        sentence = "Invite a friend to read the same passages, so that you can show that two people agree."
        yield Offer("Label", sentence, invite, label if at.has_work else None)
    if at.has_work:
        yield Offer("Label", "Passages or questions are waiting for you.", label)
    if at.disputed or at.stuck:
        sentence = f"{count(at.disputed + at.stuck, 'passage needs', 'passages need')} a decision from you."
        yield Offer("Review", sentence, at.action("Review them", "agreement"))


def _testing(at: "Overview") -> Iterator[Offer]:
    assert at.release is not None and at.board is not None
    name, benchmark, admin = at.release.name, at.benchmark, Role.ADMIN
    publish = at.action("Publish", "publish", name, role=admin)
    if work := _work_under_way(at):
        yield Offer("Results", f"{work} is under way.", Action("Watch it", work.get_absolute_url(), admin))
    elif not at.board.models:
        if unfinished := at.board.unranked:
            see = Action("See why", unfinished[0].run.get_absolute_url(), admin)
            yield Offer("Results", f"The run of {unfinished[0].run.name} did not finish.", see)
        elif moves(at.release):
            yield Offer(
                "Results", f"Carry the models' answers over to {name}.", at.action("Regrade", "regrade", name)
            )
        elif not LanguageModel.objects.writers().exclude(batches__run__provenance__gt="").exists():
            add = Action("Add a model", reverse("language-models"), admin)
            yield Offer("Results", "Choose the language models that you want to test.", add)
        else:
            run = at.action("Run models", "runs", role=admin)
            yield Offer("Results", "Ask models to name the tropes. You see the price first.", run)
    elif running := running_recheck(benchmark):
        see = at.action("See the recheck", "rechecks", running.release)
        yield Offer("Review", "A recheck is waiting for the other reader's answers.", None, see)
    elif benchmark.rechecks.filter(release=name).exists():
        again = at.action("Make the next release", "rechecks", name)
        yield Offer("Review", "The recheck is over. Its answers count from the next release on.", again)
    elif Ruling.objects.filter(version__passage__benchmark=benchmark, created_at__gt=at.release.created_at):
        sentence = f"You have changed some labels since {name}. They count from the next release on."
        yield Offer("Results", sentence, at.action("Freeze a release", "releases"), publish)
    elif not at.release.publications.filter(unfinished=None).exists():
        failed = {check.name: check.action for check in failing(at.board.checks)}
        for check, sentence in AFTER_A_RUN.items():
            if check in failed and _is_worth_offering(at, check):
                yield Offer("Results", sentence, failed[check], publish)
        yield Offer("Results", "Publish the scores as a small website. Your labels stay private.", publish)
    elif (new := len(at.prospect.plan.included) - at.release.passages.count()) > 0:
        sentence = f"{count(new, 'passage has', 'passages have')} been labelled since {name}."
        yield Offer("Results", sentence, at.action("Freeze a release", "releases"))
    else:
        site = at.action("See the site", "publish-preview", name, "index.html", role=admin)
        more = at.action("Add passages", "add-passages")
        yield Offer("Results", f"{name} is published. More passages would make it sharper.", site, more)


def _work_under_way(at: "Overview") -> Work | None:
    ours = Work.objects.filter(kind="release", plan__release_pk=at.release.pk if at.release else 0)
    running = Batch.objects.filter(is_active=True, calls__state__in=["pending", "leased"])
    return ours.filter(is_active=True).first() or ours.filter(batches__in=running).first()


def _is_worth_offering(at: "Overview", check: str) -> bool:
    """Say whether the work that a failing check asks for is still to be done.

    A check can go on failing after its work is done, which must not hold the owner in a loop.
    """
    assert at.release is not None and at.board is not None
    if check == "probes":
        asked = {row.run.name for rows in at.board.models.values() for row in rows if row.run.batch_id}
        return not asked <= set(at.release.probes.values_list("name", flat=True))
    return check != "rechecks" or not at.benchmark.rechecks.exists()
