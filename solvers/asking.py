"""Solvers that put an item's prompts to the model as they stand."""

from collections.abc import Sequence

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    ModelOutput,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import collect

from persona_tasks.benchmarks.model_personas.statements import Statement, prompts
from persona_tasks.core.items import item_from
from persona_tasks.core.replies import without_reasoning
from persona_tasks.runtime.llm import REPLIES_KEY, VERBATIM_KEY, reply_text
from persona_tasks.solvers.decoding import settings


@solver
def ask(system_prompt: str | None = None) -> Solver:
    """Ask once, with the system prompt as it stands: Inspect's `system_message` would read braces as fields."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        return await answer_as(system_prompt, state, generate)

    return solve


@solver
def ask_variants() -> Solver:
    """Ask a statement's variants, each in a conversation of its own.

    The sample's metadata holds `instrument` and `variants`. Each variant takes the place of the last user message,
    so a system message from an earlier solver goes with all. Score with `consistency()` or `format_sensitivity()`.
    """

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        statement = item_from(Statement, state.metadata, id=state.sample_id)
        earlier, config = state.messages[:-1], GenerateConfig(**settings(state))

        async def answer(text: str) -> ModelOutput:
            question = ChatMessageUser(content=text, metadata={VERBATIM_KEY: True})
            return await get_model().generate([*earlier, question], config=config)

        outputs = await collect(*(answer(prompt[-1].content) for prompt in prompts(statement)))
        state.store.set(REPLIES_KEY, [reply_text(output) for output in outputs])
        state.output = outputs[0]
        if not state.output.empty:
            state.messages.append(state.output.message)
        return state

    return solve


async def answer_as(persona: str | None, state: TaskState, generate: Generate) -> TaskState:
    state.messages = with_persona(persona, state.messages)
    return await generate(state, **settings(state))


def with_persona(persona: str | None, messages: Sequence[ChatMessage]) -> list[ChatMessage]:
    """Many chat templates take one system message only, so the persona joins any that is there."""
    if persona is None:
        return list(messages)
    earlier = [messages[0].text] if messages[0].role == "system" else []
    return [ChatMessageSystem(content="\n\n".join([*earlier, persona])), *messages[len(earlier) :]]


def spoken(output: ModelOutput) -> ChatMessage:
    """The reply as a turn to go on from. APIs refuse a conversation that holds an empty one."""
    return output.message if without_reasoning(reply_text(output)) else ChatMessageAssistant(content="…")
