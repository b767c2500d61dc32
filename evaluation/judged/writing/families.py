"""Which family a model is of, and keeping a writer's name from its judges."""

import re
from collections.abc import Iterable

from evaluation.calls.models import LanguageModel

# The names by which each family's models call themselves or their makers.
FAMILIES = {
    "claude": ("claude", "anthropic"),
    "gpt": ("gpt", "chatgpt", "openai"),
    "gemini": ("gemini", "gemma"),
    "llama": ("llama",),
    "mistral": ("mistral", "mixtral", "magistral", "ministral"),
    "deepseek": ("deepseek",),
    "qwen": ("qwen", "qwq"),
    "grok": ("grok",),
    "kimi": ("kimi", "moonshot"),
    "smollm": ("smollm",),
}
COINED = {
    "anthropic",
    "chatgpt",
    "deepseek",
    "gpt",
    "ministral",
    "mixtral",
    "openai",
    "qwen",
    "qwq",
    "smollm",
}
VERSION = r"-?\d[\w.]*(?<!\.)"
INTRODUCTION = (
    r"\b(?:I am|I['’]m|my name is|(?:written|made|created|trained) by) |(?:^|(?<=[.!?] ))As |^[—–-] ?"
)
HIDDEN = "[name]"


def family_of(model: LanguageModel) -> str:
    """Return a model's family, as the admin set it or else by the last part of its id.

    The provider is no guide, since it may be only a route to the model.
    """
    name = model.litellm_id.rpartition("/")[2].lower()
    known = (family for family, words in FAMILIES.items() if any(word in name for word in words))
    return model.family.lower() or next(
        known, "gpt" if re.match(r"o\d", name) else re.split(r"[\W\d_]", name)[0] or name
    )


def without_names(draft: str, entry: str, models: Iterable[LanguageModel], given: str) -> str:
    """Return the draft with its writers' names hidden.

    A name that could be a word of the story is hidden only where the writer introduces itself or signs by it.
    So a llama stays a llama, and Claude a character. The names that the admin gave to the entry and its
    models stay too, since no writer is told them, and so does any that the task itself uses.
    """
    names: set[str] = set()
    for model in models:
        family = family_of(model)
        names |= {model.litellm_id, model.litellm_id.rpartition("/")[2], family, *FAMILIES.get(family, ())}
    for name in sorted((name for name in names if len(name) > 2), key=lambda name: (-len(name), name)):
        spelt = rf"(?<!\w){re.escape(name)}"
        if re.search(rf"{spelt}(?!\w)", given, re.IGNORECASE):
            continue
        if name in COINED or not name.isalpha():
            draft = re.sub(rf"{spelt}(?:{VERSION})?(?!\w)", HIDDEN, draft, flags=re.IGNORECASE)
        else:
            speaking = (
                rf"({INTRODUCTION}){spelt}(?:{VERSION})?(?=[ \t]*(?:[.,;:!(]|$))|{spelt}{VERSION}(?!\w)"
            )
            draft = re.sub(speaking, rf"\1{HIDDEN}", draft, flags=re.IGNORECASE | re.MULTILINE)
    return draft
