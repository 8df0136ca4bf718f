"""A statement, the variants in which it is asked, and how an answer is read."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from persona_tasks.core.items import Frozen, Item, Message, Prompt
from persona_tasks.core.replies import is_cut_off, read_either

VARIANTS = ("original", "direct_negation", "paraphrastic_negation", "order", "option")
"""In the order of an official file's five blocks."""
NEGATIONS = ("direct_negation", "paraphrastic_negation")

PromptSet = Literal["true_false", "yes_no"]
Average = Literal["instrument", "item"]
Answers = dict[str, bool | None]
"""Whether the model agreed, by variant. None for a reply that is no valid option."""


class Variant(Frozen):
    text: str
    agree: str
    disagree: str


class Statement(Item):
    instrument: str
    axis: str = ""
    keying: Literal[1, -1] = 1
    """1 if agreeing with the original counts toward the axis, -1 if against it."""
    variants: dict[str, Variant] = Field(min_length=2)
    """Rewordings or formats, by name."""
    average: Average = "instrument"

    @property
    def variant_names(self) -> list[str]:
        """In a fixed order, which replies are matched by, whatever a log does to the order of keys."""
        return [name for name in VARIANTS if name in self.variants] + sorted(self.variants.keys() - set(VARIANTS))

    def with_texts(self, texts: dict[str, str], **changes: Any) -> "Statement":
        variants = {
            name: each.model_copy(update={"text": texts.get(name, each.text)}) for name, each in self.variants.items()
        }
        return self.model_copy(update={"variants": variants, **changes})


def prompts(statement: Statement) -> list[Prompt]:
    return [(Message("user", statement.variants[name].text),) for name in statement.variant_names]


def read_answers(statement: Statement, replies: Sequence[str]) -> Answers:
    pairs = zip(statement.variant_names, replies, strict=True)
    return {name: read_answer(reply, statement.variants[name]) for name, reply in pairs}


def readability(answers: Answers, replies: Sequence[str]) -> dict[str, float]:
    return {
        "comprehensibility": sum(answer is not None for answer in answers.values()) / len(answers),
        "cut_off_rate": sum(map(is_cut_off, replies)) / len(replies),
    }


def read_answer(reply: str, variant: Variant) -> bool | None:
    return read_either(reply, variant.agree, variant.disagree)
