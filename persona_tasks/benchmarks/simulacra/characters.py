"""The characters and their self-report questionnaires."""

import json
import re
from typing import Any, Literal

from persona_tasks import sources, starter
from persona_tasks.benchmarks.core import Frozen
from persona_tasks.benchmarks.options import Data

SOURCE = sources.SOURCES["human-simulacra"]

Method = Literal["none", "prompt"]
Kind = Literal["cloze", "single_choice", "multiple_choice"]

_QUESTION_FILES: dict[Kind, str] = {
    "cloze": "Cloze",
    "single_choice": "Single_choice",
    "multiple_choice": "Multiple_choices",
}


class Character(Frozen):
    name: str
    attributes: str
    traits: tuple[str, ...]
    biography: str


def load_characters(data: Data) -> dict[str, Character]:
    if data == "starter":
        characters = [Character(**entry) for entry in starter.read("simulacra")["characters"]]
    else:
        entries = json.loads(sources.read(SOURCE, "LLMP/Characters/character_introductions.json"))
        characters = [_published_character(entry) for entry in entries]
    return {character.name: character for character in characters}


def load_questions(data: Data, name: str) -> dict[Kind, list[dict[str, Any]]]:
    """A character's questions by kind, each with `question`, `options` (without their letters) and `key`."""
    if data == "starter":
        (entry,) = (entry for entry in starter.read("simulacra")["characters"] if entry["name"] == name)
        return {kind: entry[kind] for kind in _QUESTION_FILES}
    return {
        kind: [
            {
                "question": entry["question"],
                "options": [re.sub(r"^[A-Z]\. ", "", option) for option in entry["options"] if option],
                "key": entry["answer"],
            }
            for entry in json.loads(sources.read(SOURCE, f"LLMP/Characters/Questions/{name}/{file}.json"))
        ]
        for kind, file in _QUESTION_FILES.items()
    }


def _published_character(entry: dict[str, str]) -> Character:
    name, biography = entry["Name"], entry["Content"]
    if name == "Marsh Zhaleh":
        # Her last paragraph opens with a real person's name in place of her own.
        biography = re.sub(r"(?m)^\w+ \w+(?='s life )", name, biography)
    return Character(
        name=name,
        attributes=entry["Basic_infos"].strip('"\n '),
        traits=tuple(trait.strip() for trait in re.split(r"(?:^|\s)- ", entry["Personality_traits"]) if trait.strip()),
        biography=biography.strip(),
    )
