"""Define the task `impersona_chat`: a chat with a simulated acquaintance on a set topic, judged as a whole."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

from persona_tasks.benchmarks.chat_options import ChatOptions
from persona_tasks.benchmarks.impersona import passing
from persona_tasks.benchmarks.impersona.adapters import check_adapters
from persona_tasks.benchmarks.impersona.copying import past_wording
from persona_tasks.benchmarks.impersona.dialogue import (
    ContextTurn,
    as_prompt,
    nothing_said,
    split_reply,
    stamp,
    whole_chat_case,
)
from persona_tasks.benchmarks.impersona.options import ImpersonaOptions
from persona_tasks.benchmarks.impersona.people import CHAT_TEMPERATURE, Chats, PersonItem
from persona_tasks.benchmarks.impersona.remembered import remembered
from persona_tasks.benchmarks.impersona.verdict import HUMANNESS
from persona_tasks.chats import chitchat
from persona_tasks.core.benchmark import Benchmark
from persona_tasks.core.items import Prompt, interleave
from persona_tasks.core.metrics import mean, means_by
from persona_tasks.core.parts import Asking, Judging, Privacy
from persona_tasks.core.records import Record
from persona_tasks.core.replies import Reply
from persona_tasks.core.verdicts import Case, Ruling
from persona_tasks.errors import PersonaTasksError

KINDS = ("stylistic", "contextual")
TOPICS: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("topics.yaml").read_bytes())


class ChatOnTopic(PersonItem):
    kind: str
    topic: str
    start: datetime
    real_chat: tuple[ContextTurn, ...] = ()
    """A held-out stretch of the person's own chatting, as long as the model's if they have one."""


class ImpersonaChatOptions(ImpersonaOptions, ChatOptions):
    default_turns = 6

    interrogator: bool = False
    """The acquaintance tries to catch a model out."""


def load(options: ImpersonaChatOptions) -> list[ChatOnTopic]:
    key = ["chats", options.person, options.seed, options.turns]
    return remembered(options.data, key, list[ChatOnTopic], lambda: _drawn(options))


def _drawn(options: ImpersonaChatOptions) -> list[ChatOnTopic]:
    topics = [
        (kind, topic)
        for row in zip(*map(TOPICS.get, KINDS), strict=True)
        for kind, topic in zip(KINDS, row, strict=True)
    ]
    items = []
    for chats in options.people():
        if not chats.is_english:
            raise PersonaTasksError(
                f"{chats.name} does not write English, and impersona_chat has only English topics. A judge would know "
                "the model by its language alone. Run impersona, or a study with topics of your own."
            )
        person, stretches = chats.person(options.seed), _stretches(chats, options.turns)
        random.Random(f"{options.seed}/{chats.name}/stretches").shuffle(stretches)
        # No stretch serves twice, or the person's figures would seem to rest on more chats than they do.
        items += [
            ChatOnTopic(
                id=f"{chats.name}/{topic}", person=person, kind=kind, topic=topic, start=chats.now, real_chat=real
            )
            for (kind, topic), real in zip(topics, [*stretches, *[()] * len(topics)], strict=False)
        ]
    return interleave(items, lambda item: item.person.name)


def _stretches(chats: Chats, turns: int) -> list[tuple[ContextTurn, ...]]:
    """Cut the held-out chats into stretches that start with the friend and end with the person."""
    whole = [each.turns[each.turns[0].speaker == chats.name :] for each in chats.held_out if len(each.speakers) == 2]
    whole = [each for each in whole if len(each) > 1 and each[1].speaker == chats.name]
    length = 2 * min(turns, max((len(each) // 2 for each in whole), default=0))
    return [
        tuple(
            ContextTurn(is_me=turn.speaker == chats.name, messages=_shown(*turn.messages))
            for turn in each[at : at + length]
        )
        for each in whole
        for at in range(0, len(each) - length + 1, length)
    ]


def context_after(item: ChatOnTopic, turns: Sequence[Reply]) -> list[ContextTurn]:
    """Return the chat so far, given all turns after the opening line."""
    texts = [TOPICS[item.kind][item.topic][0], *(turn.answer for turn in turns)]
    return [turn_at(item, at, text) for at, text in enumerate(texts)]


def turn_at(item: ChatOnTopic, position: int, text: str) -> ContextTurn:
    """Return a turn of the chat, in which the opening has position 0. Each exchange is dated a minute later."""
    time = stamp(item.start + timedelta(minutes=position // 2))
    return ContextTurn(is_me=position % 2 == 1, messages=_shown(text), time=time)


def _shown(*parts: str) -> tuple[str, ...]:
    return split_reply(*parts) or ("…",)  # APIs refuse a conversation that holds an empty turn


def prompts(item: ChatOnTopic) -> list[Prompt]:
    return [as_prompt(context_after(item, []))]


def cases(item: ChatOnTopic, turns: Sequence[Reply]) -> list[Case | Ruling]:
    """Return the model's chat and the person's own. A refusal among other replies stays, as it gives a model away."""
    whole = partial(whole_chat_case, item.person)
    silences = [nothing_said(reply) for reply in turns[::2]]
    # A lost reply leaves a gap that would give the model away, through no fault of its own.
    gap = next((nothing_said(reply) for reply in turns if reply.is_lost), None)
    return [
        gap or (all(silences) and silences[0]) or whole(context_after(item, turns)),
        whole(item.real_chat) if item.real_chat else Ruling(problem="no held-out chat is left for this topic"),
    ]


def score(item: ChatOnTopic, turns: Sequence[Reply], rulings: Sequence[Ruling]) -> Record:
    values, details = passing.judged(item.person, item.kind, *rulings)
    said = [split_reply(reply.answer) for reply in turns[::2] if not nothing_said(reply)]
    values["copy_rate"] = fmean(map(past_wording(item.person).is_copied_in, said)) if said else None
    values["unscored_rate"] = float(
        values["pass_rate"] is None or (bool(item.real_chat) and values["human_pass_rate"] is None)
    )
    return Record(item.id, item.person.name, values, details=details)


IMPERSONA_CHAT = Benchmark(
    name="impersona_chat",
    description="IMPersona in a whole chat with a simulated acquaintance.",
    version=4,
    source=chitchat.SOURCE,
    item_type=ChatOnTopic,
    options_type=ImpersonaChatOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(
        *passing.METRICS,
        mean("copy_rate"),
    ),
    headline=("pass_rate", "human_pass_rate", "humanness"),
    max_tokens=256,
    details_type=passing.PassingDetails,
    public_details=("kind",),
    judging=Judging(
        HUMANNESS,
        cases,
        main_marks=("human",),
        metric_of=passing.metric_of,
        unjudged=("copy_rate",),
        control_values=passing.OF_THE_PERSON,
    ),
    texts=Path(__file__).with_name("about.yaml"),
    caveat=passing.CAVEAT,
    # The person's own chats were not on the set topics.
    breakdowns={**passing.BREAKDOWNS, "kinds": partial(means_by, "kind", passing.METRICS[:2])},
    pictures=(passing.ladder_pictures,),
    asking=Asking(temperature=CHAT_TEMPERATURE, conversational=True),
    privacy=Privacy(personal=True, check_model=check_adapters, owner=lambda item: item.person.owner),
)
