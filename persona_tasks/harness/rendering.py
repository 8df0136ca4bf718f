"""Turn a prompt's messages into what an lm-eval backend takes."""

from collections.abc import Callable
from typing import Any

from persona_tasks.benchmarks.core import Message, Prompt

TRANSCRIPT_STOP = "\nUser:"


def with_system(prompt: Prompt, *texts: str | None) -> Prompt:
    system = "\n\n".join(filter(None, texts))
    return (Message("system", system), *prompt) if system else prompt


def as_chat(prompt: Prompt, template: Callable[..., Any]) -> Any:
    rendered = template([message._asdict() for message in prompt], add_generation_prompt=True)
    first, *rest = prompt
    # Where a template has no system role, lm-eval drops the message, and the persona with it.
    if first.role == "system" and isinstance(rendered, str) and first.content.strip() not in rendered:
        return as_chat((Message("user", f"{first.content}\n\n{rest[0].content}"), *rest[1:]), template)
    return rendered


def as_text(prompt: Prompt, *, verbatim: bool) -> str:
    """Without a chat template, a transcript: a bare message would be continued, not answered."""
    if verbatim:
        return "\n\n".join(message.content for message in prompt)
    lines = [f"{content}\n" if role == "system" else f"{role.title()}: {content}" for role, content in prompt]
    return "\n".join([*lines, "Assistant:"])
