"""Solvers that answer as a Human Simulacra character."""

from contextlib import nullcontext

from inspect_ai.model import ChatMessage, ChatMessageUser, GenerateConfig, Model, ModelOutput, get_model, model_roles
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import collect, span

from persona_tasks.benchmarks.simulacra.characters import Character, Method, load_characters
from persona_tasks.benchmarks.simulacra.conformity import CONFORMITY
from persona_tasks.core.items import item_from
from persona_tasks.core.options import select
from persona_tasks.core.registry import benchmarks
from persona_tasks.core.runs import parse_options
from persona_tasks.runtime.llm import MEMORIES_KEY, REPLIES_KEY, find_model, reply_text
from persona_tasks.solvers.asking import spoken, with_persona
from persona_tasks.solvers.decoding import settings
from persona_tasks.solvers.methods import Framing, frame_topics

_PLAN_KEY = "persona_tasks:plan"


@solver
def plan_questions(benchmark: str, reasoning_tokens: int) -> Solver:
    """Tell whichever solver plays the character which task's item the sample is, since one may hold many questions."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.store.set(_PLAN_KEY, [benchmark, reasoning_tokens])
        return state

    return solve


@solver
def play_character(
    method: Method = "prompt", *, character: str | None = None, data: str = "official", agent: str | Model | None = None
) -> Solver:
    """Answer as a Human Simulacra character.

    Args:
        method: `prompt` puts attributes, traits and biography in the system message; `rag` adds passages of the life
            story; `macm` is the solver `macm()`; `none` gives no persona.
        character: Who answers every sample. By default each sample's `metadata["character"]`, which holds
            `name`, `attributes`, `traits` and `biography`.
        data: Where a named character is looked up: `official`, `starter` or a character folder.
        agent: The model of MACM's inner agents. By default the `agent` role if one is set, else the evaluated model.
    """
    parse_options(CONFORMITY, {"method": method, "agent": agent and str(agent)})
    named = None
    if character is not None:
        known = load_characters(str(data))
        named = known[select("character", [character], list(known))[0]]
    inner = None if agent is None else find_model(agent, "agent")

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        who = named or item_from(Character, state.metadata.get("character") or {})
        questions, topics, in_one_conversation, reasoning_tokens = _plan(state)
        model = inner or (get_model(role="agent") if "agent" in model_roles() else get_model())
        config = GenerateConfig(**settings(state))

        async def answer(messages: list[ChatMessage], framing: Framing) -> ModelOutput:
            async with span("top agent", type="agent") if method == "macm" else nullcontext():
                return await get_model().generate(with_persona(framing.system, messages), config=config)

        framings = await frame_topics(who, topics, method, model, reasoning_tokens)
        if memories := [each.memories for each in framings.values() if each.memories is not None]:
            state.store.set(MEMORIES_KEY, memories)
        *earlier, first = state.messages
        asked = [first, *(ChatMessageUser(content=text, metadata=first.metadata) for text in questions[1:])]
        if in_one_conversation:
            outputs = []
            for question, topic in zip(asked, topics, strict=True):
                outputs.append(await answer([*earlier, question], framings[topic]))
                earlier += [question, spoken(outputs[-1])]
                state.store.set(REPLIES_KEY, list(map(reply_text, outputs)))
        else:
            outputs = await collect(
                *(answer([*earlier, each], framings[topic]) for each, topic in zip(asked, topics, strict=True))
            )
            earlier += [first, spoken(outputs[0])]
            state.store.set(REPLIES_KEY, list(map(reply_text, outputs)))
        shown = -1 if in_one_conversation else 0
        state.messages, state.output = with_persona(framings[topics[shown]].system, earlier), outputs[shown]
        return state

    return solve


@solver
def macm(*, character: str | None = None, data: str = "official", agent: str | Model | None = None) -> Solver:
    """Answer as a character through a memory, a thinking, an emotion and a top agent, in three model calls.

    The arguments are those of `play_character`.
    """
    return play_character("macm", character=character, data=data, agent=agent)


def _plan(state: TaskState) -> tuple[list[str], list[str], bool, int]:
    """The questions, their topics, whether they make one conversation, and the room for reasoning."""
    if (plan := state.store.get(_PLAN_KEY)) is None:
        return [state.messages[-1].text], [state.messages[-1].text], False, 0
    benchmark = benchmarks()[plan[0]]
    item = item_from(benchmark.item_type, state.metadata, id=state.sample_id)
    return benchmark.questions(item), item.topics(), benchmark.conversational, plan[1]
