"""Play the other side of the volunteer's practice round, which takes their pace before any model needs it."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest

from persona_tasks.benchmarks.impersona.chat import TOPICS
from persona_tasks.study.chat.rounds import Message

PAUSES = (5, 36, 9, 6, 42, 14, 7, 32)
"""Seconds from each of the volunteer's replies to the next question. The long ones show whether they follow up."""
FEWEST_REPLIES = 4
LONGEST = 600
"""Seconds after which a practice ends, however far it has come."""

_USUAL_ROUND = 180


class Practice:
    def __init__(self, topics: Mapping[str, Sequence[str]], seconds: int) -> None:
        """Ask about the study's own topics, which are in the volunteer's language. A short round has short pauses."""
        by_kind = ([TOPICS[kind].get(topic, [topic])[0] for topic in own] for kind, own in topics.items())
        self._questions = list(filter(None, chain(*zip_longest(*by_kind))))
        self._scale = min(1, seconds / _USUAL_ROUND)

    def is_due(self, messages: Sequence[Message], now: float) -> bool:
        """Return whether it is time for the next question, or for the end."""
        if not messages:
            return True
        last = max(messages, key=lambda each: each.sent)
        return not last.is_judge and now >= last.shown + self._scale * PAUSES[questions_in(messages) - 1]

    def next_question(self, messages: Sequence[Message]) -> str | None:
        asked = questions_in(messages)
        return self._questions[asked % len(self._questions)] if asked < len(PAUSES) else None


def questions_in(messages: Sequence[Message]) -> int:
    return sum(each.is_judge for each in messages)
