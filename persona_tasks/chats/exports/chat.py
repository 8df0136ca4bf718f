"""One thread as an export holds it, before any scrubbing."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

NOTICE, NO_TEXT, DELETED = "notices and calls", "without text (media, stickers)", "deleted or unsent"


class Said(NamedTuple):
    timestamp: datetime
    """Without a zone where the export gives the time on the owner's clock."""
    speaker: str
    text: str


@dataclass
class Chat:
    format: str
    title: str
    id: str | None = None
    """The app's own, where the export gives it. Files with one id are parts of one thread."""
    messages: list[Said] = field(default_factory=list)
    """Oldest first."""
    names: dict[str, str] = field(default_factory=dict)
    """Every name that the export has for anyone in the thread, and the speaker that it stands for."""
    skipped: Counter[str] = field(default_factory=Counter)

    def add(self, timestamp: datetime, speaker: str, text: str) -> None:
        if not isinstance(speaker, str) or not speaker.strip():
            self.skipped["without a sender"] += 1
            return
        self.names.setdefault(speaker, speaker)
        if text := text.replace("\ufffc", "").replace("\x00", "").strip():  # U+FFFC stands for an attachment
            self.messages.append(Said(timestamp, speaker, text))
        else:
            self.skipped[NO_TEXT] += 1


def from_unix(value: Any) -> datetime:
    """Seconds, milliseconds or finer: no chat is older than 1974 or newer than the year 5000."""
    seconds = float(value)
    for _ in range(3):
        seconds = seconds / 1000 if seconds > 1e11 else seconds
    return datetime.fromtimestamp(seconds, UTC)
