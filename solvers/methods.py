"""The methods that make a model answer as someone, as plain text for either framework."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from inspect_ai.model import Model

from persona_tasks.benchmarks.impersona.people import SEPARATOR, Person, PersonItem
from persona_tasks.benchmarks.simulacra.characters import Character, CharacterItem
from persona_tasks.core.items import Item, Prompt
from persona_tasks.runtime.background import gather, in_worker

_TEXTS: dict[str, str] = yaml.safe_load((Path(__file__).parent / "prompts" / "personas.yaml").read_bytes())


class Framing(NamedTuple):
    system: str | None
    memories: list[dict[str, Any]] | None = None
    """What was retrieved for it, for the log."""


async def frame(item: Item, prompts: Sequence[Prompt], options: Any, agent: Model | None = None) -> list[Framing]:
    """Who the model is to be for each of an item's prompts under a run's options, if anyone."""
    if isinstance(item, CharacterItem) and (character := item.character) is not None:
        framings = await frame_topics(character, item.topics(), options.method, agent, options.reasoning_tokens)
        return [framings[topic] for topic in item.topics()]
    if isinstance(item, PersonItem):
        return [await in_worker(frame_person, item.person, each, options.method, options.tiers) for each in prompts]
    return [Framing(getattr(options, "system_prompt", None))] * len(prompts)


async def frame_topics(
    character: Character, topics: Sequence[str], method: str, agent: Model | None, reasoning_tokens: int
) -> dict[str, Framing]:
    """Each distinct topic once, side by side."""
    jobs = {each: _frame_topic(character, each, method, agent, reasoning_tokens) for each in dict.fromkeys(topics)}
    return dict(zip(jobs, await gather(jobs.values()), strict=True))


async def _frame_topic(
    character: Character, topic: str, method: str, agent: Model | None, reasoning_tokens: int
) -> Framing:
    if method == "none":
        return Framing(None)
    persona = describe_character(character)
    if method == "prompt":
        return Framing(persona)
    from persona_tasks.solvers import agents  # faiss, which Inspect must not pay for in unrelated runs

    if method == "rag":
        text, logged = await agents.retrieve(character, topic)
    else:
        assert agent is not None
        text, logged = await agents.reflect(character, persona, topic, agent, reasoning_tokens)
    return Framing(f"{persona}\n\n{text}", logged)


def frame_person(person: Person, prompt: Prompt, method: str, tiers: Collection[int]) -> Framing:
    text = describe_person(person, method)
    if method not in ("memory", "hierarchical"):
        return Framing(text)
    from persona_tasks.solvers.recall import recall  # faiss, which Inspect must not pay for in unrelated runs

    lines, memories = recall(person, prompt, method, tiers)
    return Framing(f"{text}\n\n" + _TEXTS["memories"].format(memories=lines) if lines else text, memories)


def describe_character(character: Character) -> str:
    return _TEXTS["character"].format(
        name=character.name,
        attributes=character.attributes,
        traits="\n".join(f"- {trait}" for trait in character.traits),
        biography=character.biography,
    )


def describe_person(person: Person, method: str | None) -> str:
    text = _TEXTS["person"].format(name=person.name, separator=SEPARATOR)
    if method != "examples":
        return text
    exchanges = (
        _TEXTS["exchange"].format(prompt=SEPARATOR.join(each.prompt), reply=SEPARATOR.join(each.reply))
        for each in person.examples
    )
    return f"{text}\n\n" + _TEXTS["examples"].format(exchanges="\n\n".join(exchanges))
