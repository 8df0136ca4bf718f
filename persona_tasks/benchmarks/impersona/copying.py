"""Find replies that repeat a person's past messages."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from persona_tasks.benchmarks.impersona.people import Person
from persona_tasks.benchmarks.impersona.remembered import remembered
from persona_tasks.text.words import find_words

COPIED_RUN, SHORTEST_COPIED_MESSAGE = 8, 5


@dataclass(frozen=True)
class Wording:
    """A person's past messages, stripped of case and punctuation, for finding copies."""

    messages: frozenset[str]
    text: str

    @classmethod
    def of(cls, turns: Iterable[Sequence[str]]) -> "Wording":
        folded = [[_fold(message) for message in turn] for turn in turns]
        whole = [" ".join(filter(None, turn)) for turn in folded]
        return cls(frozenset(message for turn in folded for message in turn) | set(whole), f" {' | '.join(whole)} ")

    def is_copied_in(self, reply: Sequence[str]) -> bool:
        """Return whether a reply repeats eight words in a row, or a whole message or turn of five or more."""
        words = _fold(" ".join(reply)).split()
        runs = (" ".join(words[at : at + COPIED_RUN]) for at in range(len(words) - COPIED_RUN + 1))
        wholes = [*map(_fold, reply), " ".join(words)]
        return any(f" {run} " in self.text for run in runs) or any(
            whole in self.messages and len(whole.split()) >= SHORTEST_COPIED_MESSAGE for whole in wholes
        )


@lru_cache(maxsize=64)
def past_wording(person: Person) -> Wording:
    if person.data is None:
        return Wording.of([*(example.reply for example in person.examples), *person.samples])
    return remembered(person.data, ["wording", person.name], Wording, lambda: Wording.of(person.chats().own_turns))


def _fold(text: str) -> str:
    return " ".join(find_words(re.sub(r"['’]", "", text.casefold())))
