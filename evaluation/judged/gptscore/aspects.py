"""The aspects that ship, with the install's own laid over them."""

from functools import cache
from importlib.resources import files

import yaml

from evaluation.judged.gptscore.models import Aspect
from evaluation.judged.gptscore.prompts import Recipe
from tropebench.errors import UserError
from tropebench.wording import quote, some


@cache
def shipped() -> dict[str, Recipe]:
    return {
        f"{kind}-{name}": Recipe(given["task"], definition, given["template"])
        for kind, given in yaml.safe_load((files(__package__) / "aspects.yaml").read_bytes()).items()
        for name, definition in given["aspects"].items()
    }


def aspects() -> dict[str, Recipe]:
    return shipped() | {aspect.key: Recipe(**aspect.recipe) for aspect in Aspect.objects.order_by("key")}


def find_aspect(key: str) -> Recipe:
    if key and key not in (known := aspects()):
        raise UserError(f"There is no aspect {quote(key)}. There are: {some(known, 100)}.")
    return known[key] if key else Recipe()
