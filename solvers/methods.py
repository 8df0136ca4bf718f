"""The methods that make a model answer as someone, as plain text for either framework."""

from pathlib import Path
from typing import Any

import yaml

from persona_tasks.benchmarks.core import Item
from persona_tasks.benchmarks.impersona.next_reply import NextReply
from persona_tasks.benchmarks.impersona.people import SEPARATOR, Person
from persona_tasks.benchmarks.simulacra.characters import Character
from persona_tasks.benchmarks.simulacra.self_report import Question

_TEXTS: dict[str, str] = yaml.safe_load((Path(__file__).parent / "prompts" / "personas.yaml").read_bytes())


def system_message(item: Item, options: Any) -> str | None:
    """Who the model is to be for this item under a run's options, if anyone."""
    if isinstance(item, Question) and item.character is not None:
        return describe_character(item.character, options.method)
    if isinstance(item, NextReply):
        return describe_person(item.person, options.method)
    return getattr(options, "system_prompt", None)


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
