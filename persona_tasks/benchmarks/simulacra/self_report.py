"""The self report: a character's questions about its own life."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from string import ascii_uppercase
from typing import Self, get_args

import yaml
from pydantic import Field, model_validator

from persona_tasks.benchmarks.core import Benchmark, Item, Message, Prompt, Record, Ruling, interleave
from persona_tasks.benchmarks.metrics import UNSCORED_RATE, mean
from persona_tasks.benchmarks.options import Data, Names, Options, select
from persona_tasks.benchmarks.simulacra.characters import (
    SOURCE,
    Character,
    Kind,
    Method,
    load_characters,
    load_questions,
)
from persona_tasks.benchmarks.simulacra.choices import read_choices
from persona_tasks.benchmarks.simulacra.cloze import read_cloze

POINTS_PER_HIT = 2
KINDS: tuple[Kind, ...] = get_args(Kind)

_TEMPLATES: dict[str, str] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


class Question(Item):
    question: str
    options: tuple[str, ...] = Field(default=(), max_length=8)  # the ninth letter is the word "I"
    key: tuple[str, ...] = Field(min_length=1)
    """The right letters or, without options, the spellings of the right answer."""
    character: Character | None = None

    @property
    def kind(self) -> Kind:
        if not self.options:
            return "cloze"
        return "single_choice" if len(self.key) == 1 else "multiple_choice"

    @model_validator(mode="after")
    def _key_is_among_options(self) -> Self:
        if self.options and not set(self.key) <= set(ascii_uppercase[: len(self.options)]):
            raise ValueError(f"the key {list(self.key)} must be capital letters of the {len(self.options)} options")
        return self


class SelfReportOptions(Options):
    data: Data = "official"
    method: Method = "prompt"
    character: Names | None = None


def load(options: SelfReportOptions) -> list[Question]:
    characters = load_characters(options.data)
    items = []
    for turn, name in enumerate(select("character", options.character, list(characters))):
        by_kind = [
            [
                Question(id=f"{name}/{kind}/{number}", character=characters[name], **entry)
                for number, entry in enumerate(entries, start=1)
            ]
            for kind, entries in load_questions(options.data, name).items()
        ]
        # Each character starts with another kind, so that even a short run has all three.
        first = turn % len(by_kind)
        items += [item for row in zip_longest(*by_kind[first:], *by_kind[:first]) for item in row if item]
    return interleave(items, _character_name)


def _character_name(item: Question) -> str:
    return item.character.name if item.character else item.id


def prompts(item: Question) -> list[Prompt]:
    options = "\n".join(f"{letter}. {option}" for letter, option in zip(ascii_uppercase, item.options, strict=False))
    return [(Message("user", _TEMPLATES[item.kind].format(question=item.question, options=options)),)]


def score(item: Question, replies: Sequence[str], rulings: Sequence[Ruling]) -> Record:
    (reply,) = replies
    if item.kind == "cloze":
        answer, right = read_cloze(reply, item.key)
        hits, possible = int(right), 1
    else:
        letters = read_choices(reply, item.options, several=item.kind == "multiple_choice")
        answer = ", ".join(sorted(letters)) or None
        hits, possible = max(0, len(letters & set(item.key)) - len(letters - set(item.key))), len(item.key)
    percent = 100 * hits / possible
    return Record(
        item.id,
        _character_name(item),
        {
            "score": percent,
            **{kind: percent if kind == item.kind else None for kind in KINDS},
            "unscored_rate": float(answer is None),
        },
        weight=POINTS_PER_HIT * possible,
        details={"answer": answer, "points": POINTS_PER_HIT * hits},
    )


SELF_REPORT = Benchmark(
    name="simulacra_self_report",
    version=1,
    revision=SOURCE.revision,
    item_type=Question,
    options_type=SelfReportOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(*(mean(name, higher_is_better=True, weighted=True) for name in ("score", *KINDS)), UNSCORED_RATE),
    max_tokens=64,
    target=lambda item: item.key,
)
