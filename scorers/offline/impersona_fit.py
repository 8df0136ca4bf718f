"""Measure whether a reply fits its conversation as well as this person's replies usually fit theirs.

The weights are a logistic regression's, on true and swapped replies in Chit-Chat's histories. To fit them again, run
python -m tests.perf.authorship weights.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Self

import numpy
from pydantic import PlainSerializer, PlainValidator

from persona_tasks.benchmarks.impersona.people import Chats, find_examples
from persona_tasks.models.embedding import Encoder, embed
from persona_tasks.text.plain import valid_unicode

Turn = Sequence[str]
Array = Annotated[Any, PlainValidator(lambda each: numpy.array(each)), PlainSerializer(lambda each: each.tolist())]
"""A NumPy array, which is stored as a list."""

WEIGHTS = numpy.array([4.3, 1.5, 1.2, 7.6])
"""For the reply's similarity to the last turn, to each of the two before it, and to the nearest of the three."""
REJECTED_SHARE = 0.2
"""Target share of the person's own replies that are found not to fit."""
EXAMPLES = 100

_TURNS, _LONGEST_TEXT = 3, 400


@dataclass(frozen=True)
class Fit:
    """How closely one person's replies follow their conversations."""

    encoder: Encoder
    centre: Array
    """What all of the person's chats have in common, such as names and greetings."""
    threshold: float
    spread: float

    @classmethod
    def of(cls, chats: Chats, encoder: Encoder) -> Self:
        examples = examples_of(chats)
        texts = sorted({_text(turn) for context, reply in examples for turn in (*context, reply)})
        centre = (vectors := embed(texts, encoder).astype(float)).mean(axis=0)
        centred = dict(zip(texts, vectors - centre, strict=True))
        scores = [_features(centred.__getitem__, *each) @ WEIGHTS for each in examples]
        threshold = float(numpy.quantile(scores, REJECTED_SHARE, method="weibull")) - 1e-6
        return cls(encoder, centre, threshold, max(float(numpy.std(scores)), 0.5))

    def margin(self, conversation: Sequence[Turn], reply: Turn) -> float:
        """Return how far a reply lies above the threshold, in standard deviations of the person's own replies."""
        return float(self.features(conversation, reply) @ WEIGHTS - self.threshold) / self.spread

    def features(self, conversation: Sequence[Turn], reply: Turn) -> Any:
        return _features(lambda text: _embedded(text, self.encoder) - self.centre, conversation, reply)


def examples_of(chats: Chats) -> list[tuple[list[Turn], Turn]]:
    """Return a sample of the person's replies in their history, each after the turns that led to it."""
    found = find_examples(chats.name, chats.history)
    drawn = random.Random(0).sample(found, min(EXAMPLES, len(found)))
    return [([turn.messages for turn in each.context[-_TURNS:]], each.reply) for each in drawn]


def _features(vector_of: Callable[[str], Any], conversation: Sequence[Turn], reply: Turn) -> Any:
    vectors = (vector_of(_text(turn)) for turn in (reply, *conversation[: -_TURNS - 1 : -1]))
    own, *earlier = (each / max(float(numpy.linalg.norm(each)), 1e-6) for each in vectors)
    similar = [float(each @ own) for each in earlier]
    return numpy.array([*similar, *similar[-1:] * (_TURNS - len(similar)), max(similar)])


@lru_cache(maxsize=4096)  # an item's cases share their conversation
def _embedded(text: str, encoder: Encoder) -> Any:
    return embed([text], encoder)[0]


def _text(turn: Turn) -> str:
    return valid_unicode(" ".join(turn))[:_LONGEST_TEXT]
