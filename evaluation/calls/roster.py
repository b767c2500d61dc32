"""The models that an install can call."""

import json
import re
from collections.abc import Iterable
from decimal import Decimal
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

import yaml
from django.db import transaction
from django.utils import timezone

from evaluation.calls.leases import stop
from evaluation.calls.models import LOCAL_PREFIX, Batch, LanguageModel, Provider
from tropebench.accounts import audit
from tropebench.errors import UserError
from tropebench.wording import some

ROSTER = "@roster"  # in place of a model's name
HOSTED_MAX_TOKENS = 2048
LOCAL_MAX_TOKENS = 256
SECRET_PARAM = re.compile(r"key|secret|password|credential|authorization|headers|token$", re.IGNORECASE)
OUR_PARAMS = {"model", "messages", "api_base", "base_url", "stream", "n", "num_retries", "max_retries"}
OUR_PARAMS |= {"response_format"}  # a run's protocol sets it
OUR_PARAMS |= {"mock_response", "fallbacks"}  # these would store a reply that the model never gave


@transaction.atomic
def save_model(model: LanguageModel) -> LanguageModel:
    """Add a model, or replace the settings of the one with its name. Earlier calls keep their own."""
    _check(model)
    model.pk = LanguageModel.objects.filter(name=model.name).values_list("pk", flat=True).first()
    # A run in progress would go on with its old address and the new key and prices.
    for batch in Batch.objects.filter(model__name=model.name, is_active=True):
        stop(batch, "The model's settings were changed. Start the run again to resume it.")
    if model.is_local and model.price_in is None and model.price_out is None:
        model.price_in = model.price_out = Decimal(0)
    model.save()
    audit.record(None, "model.saved", model=model.name, litellm_id=model.litellm_id, api_base=model.api_base)
    return model


def look_up_models(models: Iterable[LanguageModel]) -> None:
    """Fill in the prices and context that the admin left out. Never in a web process: it imports LiteLLM."""
    for model in (model for model in models if not model.is_looked_up):
        found = {}
        if not model.api_base:  # another server has its own prices and limits
            from evaluation.calls import gateway

            found = gateway.look_up(model)
        unchanged = {"litellm_id": model.litellm_id, "api_base": model.api_base, "is_looked_up": False}
        LanguageModel.objects.filter(pk=model.pk, **unchanged).update(is_looked_up=True, **found)
        model.refresh_from_db()


def add_hosted_models() -> list[LanguageModel]:
    """The roster that ships. A model that the admin has set up under one of its names stays as it is."""
    listed = yaml.safe_load((files(__package__) / "hosted.yaml").read_bytes())
    shared = {"params": listed["params"]}
    return [
        LanguageModel.objects.filter(name=name).first()
        or save_model(LanguageModel(name=name, litellm_id=litellm_id, api_key_env=variable, **shared))
        for variable, ids in listed["models"].items()
        for litellm_id in ids
        if (name := litellm_id.partition("/")[2])
    ]


def limit_provider(name: str, **limits: int | None) -> Provider:
    if name not in (known := {model.provider_name for model in LanguageModel.objects.all()}):
        raise UserError(
            f'No model has the provider "{name}". There are: {some(sorted(known), 20) or "none"}.'
        )
    audit.record(None, "provider.limited", provider=name, **limits)
    return Provider.objects.update_or_create(name=name, defaults={**limits, "free_at": timezone.now()})[0]


def find_model(name: str) -> LanguageModel:
    if model := LanguageModel.objects.filter(name=name).first():
        return model
    names = some(LanguageModel.objects.values_list("name", flat=True), 20)
    known = f" There are: {names}." if names else ""
    raise UserError(f'There is no model "{name}". Add it with `tropebench model add NAME LITELLM_ID`.{known}')


def find_or_add_local(name: str, is_embedder: bool = False) -> LanguageModel:
    """A local model needs no address or key, so its id is enough."""
    known = LanguageModel.objects.filter(name=name) or LanguageModel.objects.filter(litellm_id=name)
    if known or not name.startswith(LOCAL_PREFIX):
        return known[0] if known else find_model(name)
    return save_model(LanguageModel(name=name[-100:], litellm_id=name, is_embedder=is_embedder))


def logprobs_obstacle(model: LanguageModel) -> str:
    if model.is_embedder or not (model.is_local or model.api_base) or model.litellm_id.startswith("ollama"):
        return (
            f"{model.name} does not return the log-probabilities of a prompt: hosted chat APIs and Ollama "
            "have none. Use a local/ model, or a server such as vLLM, added with --api-base."
        )
    return ""


def parse_params(pairs: Iterable[str]) -> dict[str, Any]:
    params = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or not name.isidentifier():
            raise UserError("Write a parameter as NAME=VALUE, such as temperature=0.")
        try:
            params[name] = json.loads(value, parse_constant=str)
        except ValueError:
            params[name] = value
    return params


def params_for(
    model: LanguageModel, local_tokens: int = LOCAL_MAX_TOKENS, hosted_tokens: int = HOSTED_MAX_TOKENS
) -> dict[str, Any]:
    """No temperature is set unless the admin sets one: some reasoning models refuse any."""
    # How long we wait does not shape a reply, so changing it costs no new calls.
    params = {name: value for name, value in model.params.items() if name != "timeout"}
    if "max_completion_tokens" in params:
        return params
    return {"max_tokens": local_tokens if model.is_local else hosted_tokens, **params}


def check_name(name: str) -> None:
    if not name.strip() or len(name) > 100 or not name.isprintable():
        raise UserError("A model's name takes 1 to 100 printable characters.")


def _check(model: LanguageModel) -> None:
    # No message repeats the value: it may be a key, typed in the wrong place.
    check_name(model.name)
    if model.name == ROSTER:
        raise UserError(f"The name {ROSTER} stands for the hosted roster. Choose another.")
    if not re.fullmatch(r"\S{1,300}", model.litellm_id):
        raise UserError("A LiteLLM id has no spaces. It looks like openai/MODEL or local/OWNER/MODEL.")
    if model.api_key_env and not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,99}", model.api_key_env):
        raise UserError(
            "--api-key-env takes the NAME of an environment variable, in capitals; never the key."
        )
    if model.api_base:
        _check_address(model.api_base)
    if len(model.family) > 50 or not model.family.isprintable():
        raise UserError("A family's name takes up to 50 printable characters.")
    if (model.price_in is None) != (model.price_out is None):
        raise UserError("Give both --price-in and --price-out, or neither.")
    for name, value in model.params.items():
        if SECRET_PARAM.search(name):
            raise UserError(f"{name} would be stored in the database. Keep keys in the environment.")
        if name in OUR_PARAMS:
            raise UserError(f"{name} cannot be set with --param.")
        if name in ("max_tokens", "max_completion_tokens") and not (isinstance(value, int) and value > 0):
            raise UserError(f"{name} should be a whole number above 0.")
        if name == "timeout" and not (isinstance(value, int | float) and value > 0):
            raise UserError("timeout should be a number of seconds above 0.")


def _check_address(address: str) -> None:
    if not re.fullmatch(r"https?://[\w.:\[\]@-]+(/\S{0,300})?", address):
        raise UserError("--api-base takes an address that starts with http:// or https://.")
    if "@" in urlsplit(address).netloc or "?" in address:
        raise UserError("--api-base is stored, so it cannot hold a password or a query. Use --api-key-env.")
