"""The people to be imitated: their usable replies, split by time into a history and a held-out part."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, cached_property
from typing import Literal, NamedTuple

from persona_tasks import starter
from persona_tasks.benchmarks.core import Frozen
from persona_tasks.benchmarks.options import Data
from persona_tasks.chats import chitchat
from persona_tasks.chats.conversations import ChatMessage, Conversation, Turn, split_conversations

Method = Literal["prompt", "examples"]

SEPARATOR = "<|msg|>"
"""Stands between the messages of one turn."""
SHORTEST_CONTEXT, LONGEST_CONTEXT = 4, 35
OFFICIAL_PEOPLE = 20
HELD_OUT_SHARE, FEWEST_HELD_OUT = 0.2, 8
MOST_EXAMPLES, MOST_SAMPLES = 10, 20

_URL = re.compile(r"https?://|www\.|\w\.(?:com|org|edu|net|gov)\b", re.I)


class Example(NamedTuple):
    """A usable reply, by its place in a conversation."""

    conversation: Conversation
    position: int

    @property
    def context(self) -> tuple[Turn, ...]:
        return self.conversation.turns[max(0, self.position - LONGEST_CONTEXT) : self.position]

    @property
    def reply(self) -> tuple[str, ...]:
        return self.conversation.turns[self.position].messages


class Exchange(Frozen):
    prompt: tuple[str, ...]
    reply: tuple[str, ...]


class Person(Frozen):
    """What a model and a judge may be shown of someone. All of it is from the history."""

    name: str
    data: Data | None = None
    """Where the rest of the history is found."""
    examples: tuple[Exchange, ...] = ()
    """For the model."""
    samples: tuple[tuple[str, ...], ...] = ()
    """For the judge. None of them is among the examples, so copying an example earns nothing."""


@dataclass(frozen=True)
class Chats:
    """One person's conversations. Every one in the history ended before the first held-out one began."""

    name: str
    data: Data
    history: list[Conversation]
    held_out: list[Conversation]

    def person(self, seed: int) -> Person:
        # Keyed by the reply, so that no turn is both an example and a sample.
        pool = list({each.reply: each for each in find_examples(self.name, self.history)}.values())
        random.Random(f"{seed}/{self.name}/history").shuffle(pool)
        count = min(MOST_EXAMPLES, len(pool) // 2)
        return Person(
            name=self.name,
            data=self.data,
            examples=tuple(Exchange(prompt=each.context[-1].messages, reply=each.reply) for each in pool[:count]),
            samples=tuple(each.reply for each in pool[count : count + MOST_SAMPLES]),
        )

    @cached_property
    def own_turns(self) -> list[tuple[str, ...]]:
        return [turn.messages for each in self.history for turn in each.turns if turn.speaker == self.name]


@cache
def load_chats(data: Data) -> dict[str, Chats]:
    """By name. Of Chit-Chat, the people with the most usable replies."""
    messages = chitchat.load_messages() if data == "official" else _starter_messages()
    by_speaker = defaultdict(list)
    for conversation in split_conversations(messages):
        for speaker in conversation.speakers:
            by_speaker[speaker].append(conversation)
    if data == "official":
        usable = {name: len(find_examples(name, own)) for name, own in by_speaker.items()}
        names = sorted(usable, key=lambda name: (-usable[name], name))[:OFFICIAL_PEOPLE]
    else:
        names = list(starter.read("impersona")["people"])
    return {name: split_by_time(name, data, by_speaker[name]) for name in names}


def split_by_time(name: str, data: Data, conversations: Sequence[Conversation]) -> Chats:
    """Hold out the newest whole conversations, until they have a fifth of the usable replies."""
    counts = [len(find_examples(name, [each])) for each in conversations]
    wanted = max(FEWEST_HELD_OUT, HELD_OUT_SHARE * sum(counts))
    cut, held = len(conversations), 0
    while cut > 0 and held < wanted:
        cut -= 1
        held += counts[cut]
    # People chat in several windows at once: a conversation still open at the cut is in neither part.
    history = [each for each in conversations[:cut] if each.end < conversations[cut].start]
    return Chats(name, data, history, list(conversations[cut:]))


def find_examples(name: str, conversations: Sequence[Conversation]) -> list[Example]:
    return [
        Example(conversation, position)
        for conversation in conversations
        for position, turn in enumerate(conversation.turns)
        if position >= SHORTEST_CONTEXT and turn.speaker == name and is_usable(turn.messages)
    ]


def is_usable(reply: Sequence[str]) -> bool:
    """The paper's filter: no reply of two words or fewer, emoji only, with a URL, repetitive or over-long."""
    text = " ".join(reply)
    words = text.lower().split()
    return (
        len(words) > 2
        and any(char.isalnum() for char in text)
        and 2 * len(set(words)) >= len(words)
        and all(len(message.split()) <= 50 for message in reply)
        and not _URL.search(text)
    )


def _starter_messages() -> Iterator[ChatMessage]:
    for name, conversations in starter.read("impersona")["people"].items():
        for number, (start, turns) in enumerate(conversations.items()):
            for position, turn in enumerate(turns):
                speaker = name if position % 2 else f"{name}'s friend"
                time = datetime.fromisoformat(start) + timedelta(minutes=position)
                for text in turn.split(SEPARATOR):
                    yield ChatMessage(f"{name}-{number}", time, speaker, text)
