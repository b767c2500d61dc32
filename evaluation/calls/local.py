"""`local/<Hugging Face id>`: a LiteLLM provider that runs an open model in the worker itself."""

import threading
from functools import lru_cache
from typing import Any

from litellm import CustomLLM, Usage
from litellm.llms.custom_llm import CustomLLMError


class LocalProvider(CustomLLM):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()  # one generation already uses every core

    def completion(self, *args: Any, **kwargs: Any) -> Any:
        with self._lock:
            text, finish_reason, tokens_in, tokens_out = _generate(
                kwargs["model"], kwargs["messages"], kwargs["optional_params"]
            )
        response = kwargs["model_response"]
        response.model = kwargs["model"]
        response.choices[0].message.content = text
        response.choices[0].finish_reason = finish_reason
        response.usage = Usage(tokens_in, tokens_out, tokens_in + tokens_out)
        return response


@lru_cache(maxsize=1)
def _load(name: str) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer, logging

    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(name)
        on_gpu = torch.cuda.is_available()
        # Most processors have no fast half precision.
        model = AutoModelForCausalLM.from_pretrained(name, dtype="auto" if on_gpu else torch.float32)
    except (OSError, ValueError) as error:
        raise CustomLLMError(404, f"{name} could not be loaded. {error}") from error
    return tokenizer, model.to("cuda" if on_gpu else "cpu").eval()


def _generate(name: str, messages: list[dict[str, str]], params: dict[str, Any]) -> tuple[str, str, int, int]:
    tokenizer, model = _load(name)
    if tokenizer.chat_template:
        prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)
    else:
        prompt = "".join(f"{message['content']}\n\n" for message in messages)
    inputs = tokenizer(
        prompt, return_tensors="pt", add_special_tokens=not tokenizer.chat_template, verbose=False
    )
    tokens_in = inputs["input_ids"].shape[1]
    limit = params.get("max_completion_tokens") or params["max_tokens"]
    context = getattr(model.config, "max_position_embeddings", None)
    if context and tokens_in + limit > context:
        raise CustomLLMError(
            400,
            f"The prompt has {tokens_in:,} tokens and the reply may take {limit:,}, but {name} holds "
            f"{context:,}. Run it with trope names only (--names-only).",
        )

    sampling = {
        key: params[key] for key in ("temperature", "top_p") if params.get("temperature") and key in params
    }
    output = model.generate(
        **inputs.to(model.device),
        max_new_tokens=limit,
        do_sample=bool(sampling),
        pad_token_id=tokenizer.eos_token_id,
        **sampling,
    )[0, tokens_in:]
    was_cut_off = len(output) >= limit and output[-1] != tokenizer.eos_token_id
    text = tokenizer.decode(output, skip_special_tokens=True)
    return text, "length" if was_cut_off else "stop", tokens_in, len(output)
