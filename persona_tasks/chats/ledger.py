"""Record which messages a person folder has held, so that a withdrawn one is noticed and never imported again.

A message is recorded by its thread, its time and its side. Nothing here depends on its text, not even a hash, which
would let anyone test a guess.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from persona_tasks.chats.conversations import LONGEST_PAUSE
from persona_tasks.chats.folder import MOST_BYTES, StoredMessage
from persona_tasks.io.documents import read_versioned
from persona_tasks.io.files import write_atomically

FILE, VERSION = "ledger.json", 1

Slots = dict[str, list[str]]
"""For each thread, the `slot_of` each message."""


class Ledger(BaseModel):
    version: int = VERSION
    present: Slots = {}
    withdrawn: Slots = {}
    """The messages that are gone, together with all that was derived from them."""
    pending: list[str] = []
    """The fingerprints of the messages that `forget` is removing. It is empty once that has finished."""
    closed_threads: list[str] = []
    closed_speakers: list[str] = []
    """Salted hashes of those who were forgotten as a whole. Their later messages stay out too."""
    unrecorded: dict[str, tuple[datetime, datetime]] = {}
    """The time that each thread covered before the folder had a ledger. A line missing there may have been deleted."""

    @classmethod
    def of_older_folder(cls, messages: Sequence[StoredMessage]) -> Self:
        present = slots_of(messages)
        spans = {
            thread: (time_of(min(slots)) - LONGEST_PAUSE, time_of(max(slots)) + LONGEST_PAUSE)
            for thread, slots in present.items()
        }
        return cls(present=present, unrecorded=spans)

    def missing_from(self, messages: Iterable[StoredMessage]) -> Slots:
        """Return the messages that are recorded as present, and are not among these."""
        now = slots_of(messages)
        gone = {thread: Counter(slots) - Counter(now.get(thread, ())) for thread, slots in self.present.items()}
        return {thread: list(slots.elements()) for thread, slots in gone.items() if slots}


def slot_of(message: StoredMessage) -> str:
    return f"{message.timestamp.isoformat()} {'me' if message.is_me else 'other'}"


def time_of(slot: str) -> datetime:
    return datetime.fromisoformat(slot.partition(" ")[0])


def slots_of(messages: Iterable[StoredMessage]) -> Slots:
    slots: Slots = {}
    for message in messages:
        slots.setdefault(message.conversation, []).append(slot_of(message))
    return slots


def read_ledger(folder: Path) -> Ledger | None:
    """Return None for a folder that only an earlier release has written."""
    return read_versioned(Ledger, folder / FILE, VERSION, MOST_BYTES) if (folder / FILE).exists() else None


def write_ledger(folder: Path, ledger: Ledger) -> None:
    write_atomically(folder / FILE, ledger.model_dump_json().encode(), private=True)
