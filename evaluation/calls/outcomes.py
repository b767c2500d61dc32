"""How an attempt can end. Plain data, so that storing one needs no LiteLLM."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Completion:
    text: str = ""
    reasoning: str = ""
    finish_reason: str = ""
    is_refusal: bool = False
    model: str = ""
    tokens_in: int | None = None
    tokens_out: int | None = None


class Remedy(Enum):
    RETRY = auto()
    GIVE_UP = auto()  # on this call
    STOP = auto()  # the whole batch: every other call would fail the same way


@dataclass(frozen=True)
class Failure:
    message: str
    remedy: Remedy
    retry_after: float = 0
    may_be_billed: bool = False
