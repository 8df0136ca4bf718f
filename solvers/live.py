"""A reply in a chat with a real person, made just as in evaluation."""

from collections.abc import Collection, Sequence

from inspect_ai.model import Model

from persona_tasks.background import in_worker
from persona_tasks.benchmarks.impersona.dialogue import ContextTurn, as_prompt, split_reply
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.impersona.people import LONGEST_CONTEXT, Person
from persona_tasks.benchmarks.rendering import with_system
from persona_tasks.errors import PersonaTasksError
from persona_tasks.llm import as_messages, helper_config, reply_text, runs_in_process, summary
from persona_tasks.solvers.methods import frame_person


async def next_messages(
    model: Model, person: Person, context: Sequence[ContextTurn], method: str, tiers: Collection[int]
) -> tuple[str, ...]:
    prompt = as_prompt(context[-LONGEST_CONTEXT:])
    framing = await in_worker(frame_person, person, prompt, method, tiers)
    # A remote model keeps its room to reason.
    config = helper_config(model).merge({"max_tokens": IMPERSONA.max_tokens} if runs_in_process(model) else {})
    try:
        output = await model.generate(as_messages(with_system(prompt, framing.system)), config=config)
    except Exception as error:  # each provider has its own types
        raise PersonaTasksError(f"{model} failed: {summary(error)}") from None
    return split_reply(reply_text(output))
