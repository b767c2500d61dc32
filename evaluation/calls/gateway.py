"""The only module that talks to LiteLLM. It takes seconds to import, so only workers do."""

import importlib.util
import json
import math
import os
import re
import time
from decimal import Decimal
from email.utils import mktime_tz, parsedate_tz
from typing import Any

# Before the import: otherwise it downloads prices and tokenizers, and loads whatever .env it finds.
os.environ |= {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",
}

import litellm

from evaluation.calls.echo import score_by_echo
from evaluation.calls.likelihoods import CHAT, NoLogProbs
from evaluation.calls.local import Job, LocalProvider
from evaluation.calls.models import LOCAL_PREFIX, Call, LanguageModel
from evaluation.calls.outcomes import Completion, Failure, Remedy

litellm.suppress_debug_info = True
local_provider = LocalProvider()
litellm.custom_provider_map = [{"provider": "local", "custom_handler": local_provider}]
litellm.utils.custom_llm_setup()

TIMEOUT_SECONDS = 300
LONGEST_WAIT_SECONDS = 600
SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")
# Lasting faults that some providers report as a 400 or a 429.
MISLABELLED = {
    401: re.compile(r"API key not valid|(invalid|incorrect) API key", re.IGNORECASE),
    402: re.compile(r"insufficient_quota|exceeded your current quota|credit balance", re.IGNORECASE),
    404: re.compile(r"model_not_found|invalid model|model (\S+ )?(does )?not (exist|found)", re.IGNORECASE),
}
FATAL = {
    401: "refused the key",
    402: "has no credit left",
    403: "denied access",
    404: "has no such model, or the address is wrong",
}
FILTERED = {"content_filter", "refusal"}


def obstacle(model: LanguageModel) -> str:
    """Why this process cannot call the model; or nothing."""
    if model.is_embedder:
        missing_extra = "Embeddings need the extra named embeddings. docs/judged.md says how to add it."
        return "" if importlib.util.find_spec("sentence_transformers") else missing_extra
    if model.is_local:
        installed = all(
            importlib.util.find_spec(package) for package in ("llguidance", "torch", "transformers")
        )
        return (
            "" if installed else "Local models need the extra named local. docs/models.md says how to add it."
        )
    try:
        litellm.get_llm_provider(model.litellm_id)
    except Exception:
        return (
            f"LiteLLM knows no provider for {model.litellm_id}. An OpenAI-compatible server is openai/MODEL."
        )
    if model.api_key_env:
        missing = [] if os.environ.get(model.api_key_env) else [model.api_key_env]
    else:
        missing = [] if model.api_base else litellm.validate_environment(model.litellm_id)["missing_keys"]
    missing = [name for name in missing if not name.endswith("_API_BASE")]  # these have defaults
    return (
        f"The worker's environment lacks {', '.join(missing)}. Set it, then start again." if missing else ""
    )


def look_up(model: LanguageModel) -> dict[str, Any]:
    """What LiteLLM lists of the fields that the admin left empty."""
    try:
        listed = _local_info(model) if model.is_local else litellm.get_model_info(model.litellm_id)
    except Exception:  # a bare Exception is what it raises for an unknown model
        listed = {}
    found: dict[str, Any] = {}
    prices = listed.get("input_cost_per_token"), listed.get("output_cost_per_token")
    if model.price_in is None and all(prices):  # it lists 0 for a price that it does not know
        found["price_in"], found["price_out"] = (Decimal(str(price)) * 1_000_000 for price in prices)
    if model.context is None:
        found["context"] = listed.get("max_input_tokens")
    return found


def _local_info(model: LanguageModel) -> dict[str, Any]:
    from evaluation.calls.open_model import context_of

    return {"max_input_tokens": context_of(model.litellm_id.removeprefix(LOCAL_PREFIX))}


def complete(call: Call, model: LanguageModel) -> Completion | Failure:
    key = os.environ.get(model.api_key_env) if model.api_key_env else None
    system = [{"role": "system", "content": call.preamble.text}] if call.preamble.text else []
    route = {
        "api_base": call.api_base or None,
        # Left to itself, LiteLLM would send the provider's real key to whatever server is named.
        "api_key": key or ("none" if call.api_base else None),
        "max_retries": 0,  # leases.py retries, and records each try
        "timeout": model.params.get("timeout", TIMEOUT_SECONDS),
    }
    try:
        if call.preamble.operation != CHAT:
            return _measure(call, route)
        response = litellm.completion(
            model=call.litellm_id,
            messages=[*system, {"role": "user", "content": call.message}],
            response_format=json.loads(call.preamble.response_format or "null"),
            **route,
            **call.params,
        )
        return _completion(response, key)
    except NoLogProbs as error:
        return Failure(str(error), Remedy.STOP, may_be_billed=True)
    except litellm.ContentPolicyViolationError:
        return Completion(finish_reason="content_filter", is_refusal=True)
    except Exception as error:
        return _failure(error, key)


def _measure(call: Call, route: dict[str, Any]) -> Completion:
    """Log-probabilities, or an embedding."""
    name = call.litellm_id.partition("/")[2] or call.litellm_id
    if call.litellm_id.startswith(LOCAL_PREFIX):
        return local_provider.answer(
            Job(name, call.params, [{"content": call.message}], operation=call.preamble.operation)
        )
    asked = {"model": f"text-completion-openai/{name}", "echo": True, "logprobs": 1, "max_tokens": 1}
    return score_by_echo(
        call.message, lambda prompt: litellm.text_completion(prompt=prompt, **asked, **route)
    )


def _completion(response: Any, key: str | None) -> Completion | Failure:
    choice = response.choices[0]
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    if native == "error":  # LiteLLM reports this as an ordinary stop
        return Failure("The provider broke off its reply with an error.", Remedy.RETRY, may_be_billed=True)
    message = choice.message
    extras = getattr(message, "provider_specific_fields", None) or {}
    refusal = getattr(message, "refusal", None) or extras.get("refusal")
    usage = getattr(response, "usage", None)
    is_counted = bool(usage and usage.prompt_tokens)  # a server that counts nothing comes through as zeros
    return Completion(
        text=_without_key(_storable(message.content or refusal), key),
        reasoning=_storable(getattr(message, "reasoning_content", None)),
        finish_reason=choice.finish_reason or "",
        is_refusal=bool(refusal) or choice.finish_reason in FILTERED,
        model=_storable(response.model),
        tokens_in=response.usage.prompt_tokens if is_counted else None,
        tokens_out=response.usage.completion_tokens if is_counted else None,
    )


def _failure(error: Exception, key: str | None) -> Failure:
    status = getattr(error, "status_code", None)
    detail = _without_secrets(_storable(str(error).partition("\nTraceback")[0]), key)[:500]
    detail = re.sub(r"^(litellm\.\w+: |\w+Error: |\w+Exception - )+", "", detail)
    status = next((meant for meant, words in MISLABELLED.items() if words.search(detail)), status)
    if status in FATAL:
        return Failure(f"The provider {FATAL[status]}: {detail}", Remedy.STOP)
    if status in (400, 413, 422):
        return Failure(f"The request was rejected: {detail}", Remedy.GIVE_UP)
    # Only a rate limit is surely free: LiteLLM also reports a reply that it could not read as a 500.
    return Failure(detail, Remedy.RETRY, _retry_after(error), may_be_billed=status != 429)


def _retry_after(error: Exception) -> float:
    headers = getattr(error, "litellm_response_headers", None) or {}
    given = headers.get("retry-after", "0")
    try:
        seconds = mktime_tz(date) - time.time() if (date := parsedate_tz(given)) else float(given)
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), LONGEST_WAIT_SECONDS) if math.isfinite(seconds) else 0


def _without_key(reply: str, key: str | None) -> str:
    """Some proxies report a fault as a reply. A stand-in such as "none" is no key, and stays."""
    return reply.replace(key, "[key]") if key and len(key) > 11 else reply


def _without_secrets(text: str, key: str | None) -> str:
    """Providers quote a bad key back in their errors."""
    secrets = [value for name, value in os.environ.items() if SECRET_VARIABLE.search(name) and len(value) > 7]
    for secret in filter(None, [key, *secrets]):
        text = text.replace(secret, "[key]")
    return text


def _storable(text: str | None) -> str:
    return (text or "").replace("\x00", "").encode(errors="replace").decode()
