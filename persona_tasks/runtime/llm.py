"""What solvers and judges both need from Inspect's model API."""

import logging
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentText,
    GenerateConfig,
    GenerateConfigArgs,
    Model,
    ModelName,
    ModelOutput,
    get_model,
)

from persona_tasks.core.errors import PersonaTasksError

logger = logging.getLogger(__name__)

RETRIES = 3
"""Inspect would retry for ever."""
SECONDS_TO_OBJECT = 5

REPLIES_KEY = "persona_tasks:replies"
"""In a sample's store: the replies to an item of several prompts."""
MEMORIES_KEY = "persona_tasks:memories"
"""In a sample's store: what was retrieved for each reply."""
PARTNER_KEY = "persona_tasks:partner"
"""In a sample's store: who played the other side of a conversation."""
VERBATIM_KEY = "persona_tasks:verbatim"
"""In a message's metadata: whether `persona-hf` gives it to a model without a chat template as it stands."""


def as_messages(prompt: Iterable[tuple[str, str]], **metadata: Any) -> list[ChatMessage]:
    types = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}
    return [types[role](content=content, metadata=metadata or None) for role, content in prompt]


def instead_of_temperature_zero(model: Model) -> GenerateConfigArgs:
    """Inspect's `hf` provider always samples and rejects temperature 0. Sampling from one token is greedy too."""
    if ModelName(model).api == "hf" and not model.config.temperature:
        return {"temperature": 1.0, "top_k": 1}
    return {}


def reply_text(output: ModelOutput) -> str:
    """What the model said. A provider's refusal, filter notice or error message is no reply."""
    if output.empty or output.stop_reason == "content_filter":
        return ""
    if output.stop_reason == "model_length" and output.usage is None:  # the prompt itself was too long
        return ""
    if output.stop_reason == "max_tokens" and not output.completion.strip():
        return "<think>"  # every token went on hidden reasoning, which is how an open model's reply would show it
    content = output.message.content
    if not isinstance(content, str) and any(isinstance(part, ContentText) and part.refusal for part in content):
        return ""
    return output.completion


def find_model(name: str | Model, part: str, other: str = "", **arguments: Any) -> Model:
    """The model that plays a part, such as the judge's. `other` names what else could be given."""
    try:
        return get_model(name, **arguments)
    except Exception as error:  # each provider has its own types
        raise PersonaTasksError(
            f"Cannot use {part} {name!r}: {summary(error)} "
            f"Valid values: {other and f'{other}, or '}an Inspect model name such as openai/gpt-5."
        ) from None


def runs_in_process(model: Model) -> bool:
    return ModelName(model).api in ("hf", "persona-hf", "mockllm")


def helper_config(model: Model, timeout: int = 180) -> GenerateConfig:
    """For a model that is not the evaluated one. Its own settings come first."""
    # The token limit leaves room to reason first. In process, a call's time is mostly its queue's.
    local = runs_in_process(model)
    defaults = GenerateConfig(
        temperature=0,
        max_tokens=1024 if local else 4096,
        max_retries=RETRIES,
        attempt_timeout=None if local else timeout,
        cache=False,  # Inspect's cache would keep unreadable answers too
    )
    return defaults.merge(model.config).merge(instead_of_temperature_zero(model))


async def instruct(model: Model, instructions: str, material: str, local_tokens: int | None = None) -> str:
    """`local_tokens` bounds a model in process, which is slow and may ramble. A remote one keeps its room to reason."""
    messages = as_messages([("system", instructions), ("user", material)])
    config = helper_config(model).merge({"max_tokens": local_tokens if runs_in_process(model) else None})
    return reply_text(await model.generate(messages, config=config))


def warn_private_upload(models: Iterable[Model | str]) -> None:
    """Before someone's imported messages leave this process. Even a loopback address may be a tunnel."""
    remote = (each for each in models if isinstance(each, str) or not runs_in_process(each))
    if names := ", ".join(dict.fromkeys(map(str, remote))):
        logger.warning("PRIVATE MESSAGES are about to be sent to %s. Press Ctrl-C to stop.", names)
        if sys.__stderr__ is not None and sys.__stderr__.isatty():
            time.sleep(SECONDS_TO_OBJECT)


def causes(error: BaseException) -> Iterator[BaseException]:
    """An error, what caused it, and so on."""
    cause: BaseException | None = error
    while cause is not None:
        yield cause
        cause = cause.__cause__


def summary(error: BaseException) -> str:
    """The innermost cause, since Inspect's wrappers quote the whole request."""
    *_, cause = [error, *filter(str, causes(error))]
    return f"{type(cause).__name__}: {' '.join(str(cause).split())[:300]}"
