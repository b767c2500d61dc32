"""What an edit would invalidate and cost, and the rules that an entry keeps."""

from collections.abc import Iterable
from dataclasses import dataclass

from evaluation.calls.models import LanguageModel
from evaluation.jobs.asking import Estimator
from evaluation.judged.suites import record
from evaluation.judged.writing.models import MOST_PARTS, MOST_REVIEWS, Entry, Rating, WritingSuite
from evaluation.judged.writing.plan import write_and_judge
from evaluation.judged.writing.setup import Setup
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.wording import count, dollars


@dataclass(frozen=True)
class Effect:
    drafts: int  # that would no longer count
    marks: int
    estimate: (
        Estimator | None
    )  # of bringing the whole suite up to date; None if the edit adds nothing to that
    ratings: int = 0  # people's, of those drafts

    @property
    def is_free(self) -> bool:
        return not (self.drafts or self.marks or self.estimate)

    def __str__(self) -> str:
        if self.is_free:
            return "This costs nothing: every draft and mark still counts."
        lost = f"{count(self.drafts, 'draft')} and {count(self.marks, 'mark')} no longer count."
        lost = lost if self.drafts or self.marks else "Every finished draft and mark still counts."
        if self.ratings:
            lost += f" People's choices in {count(self.ratings, 'pair')} go with those drafts."
        if self.estimate is None:
            return f"{lost} Nothing new has to be asked."
        cost = "its cost is unknown" if self.estimate.cost is None else f"about {dollars(self.estimate.cost)}"
        return f"{lost} The next run makes {count(self.estimate.calls, 'new call')} in all ({cost})."


def effect_of(before: Setup, after: Setup) -> Effect:
    if after.obstacle:
        raise UserError(after.obstacle)
    (old_drafts, old_marks, old_needs), (drafts, marks, needs) = map(_standing, (before, after))
    estimate = Estimator()
    if old_drafts and (needs - old_needs or after.suite.drafts > before.suite.drafts):
        write_and_judge(after, estimate)
    pairs = Rating.objects.filter(left__task__suite=before.suite.pk).values_list("left", "right")
    ratings = sum(old_drafts.issuperset(pair) and not drafts.issuperset(pair) for pair in pairs)
    return Effect(
        len(old_drafts - drafts), len(old_marks - marks), estimate if estimate.calls else None, ratings
    )


def _standing(setup: Setup) -> tuple[set[int], set[int], set[str]]:
    drafts = setup.drafts()
    return {draft.pk for draft in drafts}, {row.pk for row in setup.marks(drafts)}, setup.stamps


def check_entry(entry: Entry) -> None:
    if entry.recipe == Entry.Recipe.PLAIN:
        entry.helper, entry.times = None, 1
    elif entry.helper is None or entry.helper == entry.model:
        raise UserError("A recipe needs a helper, which is another model.")
    if entry.recipe == Entry.Recipe.REVISE and not 1 <= entry.times <= MOST_REVIEWS:
        raise UserError(f"A draft is revised after 1 to {MOST_REVIEWS} reviews.")
    if entry.recipe == Entry.Recipe.MERGE and not 2 <= entry.times <= MOST_PARTS:
        raise UserError(f"A merger takes 2 to {MOST_PARTS} drafts.")
    if entry.effort and entry.model.is_local:
        raise UserError("A local model has no setting for reasoning effort.")
    if any(model.is_embedder for model in entry.language_models):
        raise UserError("An embedding model writes no text.")


def choose_panel(suite: WritingSuite, judges: Iterable[LanguageModel], by: User | None) -> None:
    suite.judges.set(judges)
    record(suite, "settings", by, changed=["judges"])
