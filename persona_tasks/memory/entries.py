"""Define the entries that a memory holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from persona_tasks.memory.index import Floats

Embed = Callable[[Sequence[str]], Floats]


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    start: date
    end: date
    cites: tuple[str, ...]
    """The ids of the messages that it rests on."""
    members: tuple[int, ...] = ()
    """Its entries in the tier below, by position."""
    speaker: str = ""
    """Of an entry that is a message, word for word."""
    follows: bool = False
    """It is the next message of a conversation after the entry before it."""
    written: bool = False
    """By a model."""

    @property
    def wording(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text

    @property
    def dates(self) -> str:
        return str(self.start) if self.start == self.end else f"{self.start} to {self.end}"


Tiers = tuple[list[Entry], list[Entry], list[Entry]]
"""Facts, merged facts, themes."""


def above(below: Sequence[Entry], members: Sequence[int], text: str, *, written: bool = False) -> Entry:
    own = [below[at] for at in members]
    cites = tuple(dict.fromkeys(id_ for entry in own for id_ in entry.cites))
    start, end = min(entry.start for entry in own), max(entry.end for entry in own)
    return Entry(text, start, end, cites, tuple(members), written=written)
