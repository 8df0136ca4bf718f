"""The methods that make a model answer as someone, as plain text for either framework."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from persona_tasks.benchmarks.core import Item, Prompt
from persona_tasks.benchmarks.impersona.people import SEPARATOR, Person, PersonItem
from persona_tasks.benchmarks.simulacra.characters import Character
from persona_tasks.benchmarks.simulacra.self_report import Question

_TEXTS: dict[str, str] = yaml.safe_load((Path(__file__).parent / "prompts" / "personas.yaml").read_bytes())


class Framing(NamedTuple):
    system: str | None
    memories: list[dict[str, Any]] | None = None
    """What was retrieved for it, for the log."""


def frame(item: Item, prompt: Prompt, options: Any) -> Framing:
    """Who the model is to be for one of an item's prompts under a run's options, if anyone."""
    if isinstance(item, Question) and item.character is not None:
        return Framing(describe_character(item.character, options.method))
    if isinstance(item, PersonItem):
        return frame_person(item.person, prompt, options.method, options.tiers)
    return Framing(getattr(options, "system_prompt", None))


def frame_person(person: Person, prompt: Prompt, method: str, tiers: Collection[int]) -> Framing:
    text = describe_person(person, method)
    if method not in ("memory", "hierarchical"):
        return Framing(text)
    from persona_tasks.solvers.recall import recall  # faiss, which Inspect must not pay for in unrelated runs

    lines, memories = recall(person, prompt, method, tiers)
    return Framing(f"{text}\n\n" + _TEXTS["memories"].format(memories=lines) if lines else text, memories)


def describe_character(character: Character, method: str | None) -> str | None:
    if method == "none":
        return None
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
