"""How many tokens a request takes, without a tokenizer: each provider has its own, and most are private."""

from typing import Any

CHAT_OVERHEAD_TOKENS = 64


def likely_tokens(*texts: str) -> int:
    return _size(texts) // 4


def fewest_tokens(*texts: str) -> int:
    """Generous, so that only a prompt which surely cannot fit is refused."""
    return _size(texts) // 5


def most_tokens(*texts: str) -> int:
    """No tokenizer makes more tokens than there are bytes."""
    return _size(texts) + CHAT_OVERHEAD_TOKENS


def reply_limit(params: dict[str, Any]) -> int:
    return int(params.get("max_completion_tokens") or params["max_tokens"])


def _size(texts: tuple[str, ...]) -> int:
    return sum(len(text.encode()) for text in texts)
