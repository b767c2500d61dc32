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
HIDDEN = "[name]"


def family_of(model: LanguageModel) -> str:
    """By the last part of its id, since the provider may be only a route to it."""
    name = model.litellm_id.rpartition("/")[2].lower()
    known = (family for family, words in FAMILIES.items() if any(word in name for word in words))
    return model.family.lower() or next(
        known, "gpt" if re.match(r"o\d", name) else re.split(r"[\W\d_]", name)[0] or name
    )


def without_names(draft: str, entry: str, models: Iterable[LanguageModel], given: str) -> str:
    """A name that the task itself uses says nothing of the writer, and stays."""
    names = {entry}
    for model in models:
        family = family_of(model)
        names |= {
            model.name,
            model.litellm_id,
            model.litellm_id.rpartition("/")[2],
            family,
            *FAMILIES.get(family, ()),
        }
    for name in sorted((name for name in names if len(name) > 2), key=lambda name: (-len(name), name)):
        pattern = re.compile(rf"(?<!\w){re.escape(name)}(?:-?\d[\w.]*(?<!\.))?(?!\w)", re.IGNORECASE)
        draft = draft if pattern.search(given) else pattern.sub(HIDDEN, draft)
    return draft
