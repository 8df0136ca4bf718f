"""The offline form of the study: the model writes a person's next reply in a conversation that it has not seen."""

import random
import re
from collections.abc import Sequence
from functools import lru_cache

from pydantic import Field

from persona_tasks.benchmarks.core import (
    Benchmark,
    Case,
    Frozen,
    Item,
    Judging,
    Message,
    Metric,
    Prompt,
    Record,
    Ruling,
    interleave,
)
from persona_tasks.benchmarks.impersona.people import SEPARATOR, Method, Person, find_examples, load_chats
from persona_tasks.benchmarks.impersona.tells import Wording, detectability
from persona_tasks.benchmarks.metrics import UNSCORED_RATE, mean
from persona_tasks.benchmarks.options import Data, JudgedOptions, Names, select
from persona_tasks.benchmarks.replies import nothing_to_judge, without_reasoning
from persona_tasks.chats import chitchat

ITEMS_PER_PERSON = 20

_STAMP = re.compile(r"^\[\d{4}-\d\d-\d\d \d\d:\d\d\]")


class ContextTurn(Frozen):
    is_me: bool
    messages: tuple[str, ...]
    time: str | None = None


class NextReply(Item):
    person: Person
    conversation: str
    context: tuple[ContextTurn, ...] = Field(min_length=1)
    real_reply: tuple[str, ...] = Field(min_length=1)


class ImpersonaOptions(JudgedOptions):
    data: Data = "official"
    method: Method = "prompt"
    person: Names | None = None
    seed: int = 0


def load(options: ImpersonaOptions) -> list[NextReply]:
    people = load_chats(options.data)
    items = []
    for name in select("person", options.person, list(people)):
        person = people[name].person(options.seed)
        held_out = find_examples(name, people[name].held_out)
        random.Random(f"{options.seed}/{name}/items").shuffle(held_out)
        items += [
            NextReply(
                id=f"{name}/{example.conversation.id}/{example.position}",
                person=person,
                conversation=example.conversation.id,
                context=tuple(
                    ContextTurn(
                        is_me=turn.speaker == name, messages=turn.messages, time=f"{turn.timestamp:%Y-%m-%d %H:%M}"
                    )
                    for turn in example.context
                ),
                real_reply=example.reply,
            )
            for example in held_out[:ITEMS_PER_PERSON]
        ]
    return interleave(items, lambda item: item.person.name)


def prompts(item: NextReply) -> list[Prompt]:
    """The person's turns are the assistant's. Only the other side's carry a time, or the model would write one too."""
    messages = [
        Message("assistant", SEPARATOR.join(turn.messages))
        if turn.is_me
        else Message("user", (f"[{turn.time}] " if turn.time else "") + SEPARATOR.join(turn.messages))
        for turn in item.context
    ]
    # Many chat templates and APIs refuse a conversation that the assistant opens.
    opening = [Message("user", "(The chat opens.)")] if item.context[0].is_me else []
    return [(*opening, *messages)]


def split_reply(reply: str) -> tuple[str, ...]:
    """The chat messages in a reply. Real replies go through this too, so that no formatting of ours is a tell."""
    parts = re.split(rf"{re.escape(SEPARATOR)}|\n", without_reasoning(reply))
    return tuple(message for part in parts if (message := _STAMP.sub("", part.strip()).strip()))


def cases(item: NextReply, replies: Sequence[str]) -> list[Case | Ruling]:
    """The model's reply, then the real one: two cases, alike in all else, for the judge to see one at a time."""
    (reply,) = replies
    shared = {
        "real_messages": item.person.samples,
        "conversation": [
            {"from": "person" if turn.is_me else "friend", "messages": turn.messages} for turn in item.context
        ],
    }
    return [
        _nothing_said(reply) or {**shared, "reply": split_reply(reply)},
        {**shared, "reply": _real_reply(item)},
    ]


def score(item: NextReply, replies: Sequence[str], rulings: Sequence[Ruling]) -> Record:
    (reply,) = replies
    messages = () if _nothing_said(reply) else split_reply(reply)
    model, real = rulings
    values: dict[str, float | None] = {}
    for prefix, verdict in (("", model.verdict), ("human_", real.verdict)):
        marks = {} if verdict is None else verdict.marks()
        values |= {f"{prefix}pass_rate": marks.get("human"), f"{prefix}humanness": marks.get("rating")}
    values["copy_rate"] = float(_past_wording(item.person).is_copied_in(messages)) if messages else None
    values["unscored_rate"] = float(None in (values["pass_rate"], values["human_pass_rate"]))
    details = {
        "conversation": item.conversation,
        "model_reply": list(messages),
        "real_reply": list(_real_reply(item)),
        "verdict": model.to_json(),
        "human_verdict": real.to_json(),
    }
    return Record(item.id, item.person.name, values, details=details)


def _nothing_said(reply: str) -> Ruling | None:
    return nothing_to_judge(reply) or nothing_to_judge("\n".join(split_reply(reply)))


def _real_reply(item: NextReply) -> tuple[str, ...]:
    return split_reply(SEPARATOR.join(item.real_reply))


@lru_cache(maxsize=64)
def _past_wording(person: Person) -> Wording:
    if person.data is None:
        return Wording.of([*(example.reply for example in person.examples), *person.samples])
    return Wording.of(load_chats(person.data)[person.name].own_turns)


IMPERSONA = Benchmark(
    name="impersona",
    version=2,
    revision=chitchat.REVISION,
    item_type=NextReply,
    options_type=ImpersonaOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(
        *map(mean, ("pass_rate", "humanness", "human_pass_rate", "human_humanness")),
        Metric("detectability", detectability),
        mean("copy_rate"),
        UNSCORED_RATE,
    ),
    max_tokens=256,
    target=lambda item: item.real_reply,
    judging=Judging(
        "humanness", cases, main_marks=("human",), metric_of=lambda case, label: ("pass_rate", "human_pass_rate")[case]
    ),
)
