"""`local/<Hugging Face id>`: a LiteLLM provider that runs an open model in the worker itself."""

import threading
import time
from dataclasses import dataclass
from typing import Any

from litellm import CustomLLM, Usage
from litellm.llms.custom_llm import CustomLLMError

from evaluation.calls.outcomes import Completion
from tropebench.errors import UserError

GATHER_SECONDS = 0.3


@dataclass(eq=False)
class Job:
    name: str
    params: dict[str, Any]
    messages: list[dict[str, str]]
    outcome: Completion | Exception | None = None

    def is_like(self, other: "Job") -> bool:
        return (self.name, self.params, self.messages[:-1]) == (other.name, other.params, other.messages[:-1])


class LocalProvider(CustomLLM):  # type: ignore[misc]
    """Calls that wait at the same time are answered together: a step costs little more for eight than one."""

    def __init__(self) -> None:
        super().__init__()
        self._turn = threading.Lock()  # one generation already uses every core
        self._waiting: list[Job] = []

    def completion(self, *args: Any, **kwargs: Any) -> Any:
        job = Job(kwargs["model"], kwargs["optional_params"], kwargs["messages"])
        self._waiting.append(job)
        with self._turn:
            if job.outcome is None:
                time.sleep(GATHER_SECONDS)
                _answer(
                    [other for other in self._waiting.copy() if other.outcome is None and other.is_like(job)]
                )
            self._waiting.remove(job)
        if not isinstance(reply := job.outcome, Completion):
            raise CustomLLMError(400, str(reply)) if isinstance(reply, UserError) else reply  # type: ignore[misc]
        response = kwargs["model_response"]
        response.model = reply.model
        response.choices[0].message.content = reply.text
        response.choices[0].finish_reason = reply.finish_reason
        response.usage = Usage(reply.tokens_in, reply.tokens_out)
        return response


def _answer(jobs: list[Job]) -> None:
    from evaluation.calls.open_model import load  # which imports torch

    name, params = jobs[0].name, jobs[0].params
    outcomes: list[Completion | Exception]
    try:
        model = load(name, params.get("dtype"), params.get("attention"))
        outcomes = [*model.generate([job.messages for job in jobs], params)]
    except (OSError, ValueError) as error:
        outcomes = [CustomLLMError(404, f"{name} could not be used. {error}")] * len(jobs)
    except Exception as error:
        outcomes = [error] * len(jobs)
    for job, outcome in zip(jobs, outcomes, strict=True):
        job.outcome = outcome
