"""Decide who chats with whom about what. The draw is seeded, and balanced for each judge and over all of them."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple


class Card(NamedTuple):
    arm: str
    kind: str
    topic: str


def deal(
    arms: Sequence[str], topics: Mapping[str, Sequence[str]], judges: int, rounds: int, seed: int
) -> list[list[Card]]:
    """Return each judge's rounds in order.

    As many judges as there are arms make a Latin square: they share their topics, and meet each in a different arm.
    """
    dice = random.Random(seed)
    arms, kinds = dice.sample(arms, len(arms)), dice.sample(list(topics), len(topics))
    unused = {kind: cycle(dice.sample(topics[kind], len(topics[kind]))) for kind in kinds}
    hands = []
    for square, first in enumerate(range(0, judges, len(arms))):
        size = min(len(arms), judges - first)
        cards = []
        for number in range(rounds):
            block, place = divmod(number, len(arms))
            kind = kinds[(square + block + place) % len(kinds)]
            # In a square that is short of judges, each round goes on through the arms from where the last one ended.
            arm = place * size + place * math.gcd(size, len(arms)) // len(arms)
            cards.append((arm, kind, next(unused[kind])))
        for judge in range(size):
            hand = [Card(arms[(arm + judge) % len(arms)], kind, topic) for arm, kind, topic in cards]
            hands.append(dice.sample(hand, rounds))
    return hands
