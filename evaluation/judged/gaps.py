"""Why an entry on a judged leaderboard is not ranked, and what would complete it."""

from enum import Enum
from typing import NamedTuple

from evaluation.calls.models import Call
from evaluation.runs.models import reply_of


class Remedy(Enum):
    """Each is a sentence for a page or a command, and the words of a button if one run will do it."""

    RUN = ("Run it.", "Run it")
    JUDGE = ("Run the suite again to have them judged.", "Judge them")
    ASK_AGAIN = ("Ask the judges again (--ask-again).", "Ask again")
    MORE_TRIES = ("Run it with more answers to each question, or retire the question.", "")
    LABEL = ("Label one of its answers there.", "")
    CHOOSE_JUDGES = ("Choose some judges (--judge).", "")
    WEIGH = ("Give a metric some weight, or restore a retired one.", "")

    def __init__(self, advice: str, button: str) -> None:
        self.advice, self.button = advice, button


class Gap(NamedTuple):
    reason: str  # a clause that follows "Not ranked:"
    remedy: Remedy
    detail: str = ""  # goes on from the reason, for people and not for programs

    def __str__(self) -> str:
        return f"{self.reason}{self.detail}. {self.remedy.advice}"


def newest_call() -> int:
    """Return the number that marks off the replies so far, which a plan may ask for again, from its own."""
    return Call.objects.order_by("pk").values_list("pk", flat=True).last() or 0


def why_unreadable(call: Call, otherwise: str) -> str:
    """Say why a judge's call gave nothing to go by. `otherwise` is what is wrong with a whole reply."""
    reply = reply_of(call)
    if call.state != Call.State.DONE:
        return "the call failed"
    if reply.refused:
        return "the judge's provider refused the request"
    if reply.truncated:
        return "the reply was cut off at the judge's limit of tokens"
    return f"the reply could not be read, since {otherwise}" if reply.text.strip() else "the reply was empty"
