"""Read the topics of a blind chat study."""

from pathlib import Path

from persona_tasks.benchmarks.impersona.chat import KINDS, TOPICS
from persona_tasks.io.tables import Column, read_table

LONGEST_TOPIC = 300

_COLUMNS = (Column("topic", ("question", "prompt", "text"), required=True), Column("kind", ("type",), required=True))


def read_topics(path: Path | None) -> dict[str, list[str]]:
    """Return the topics by kind. Without a file, they are those of `impersona_chat`."""
    if path is None:
        return {kind: list(TOPICS[kind]) for kind in KINDS}
    topics: dict[str, list[str]] = {}
    for row in read_table(path, _COLUMNS):
        if (kind := row["kind"].lower().rstrip(".")) not in KINDS:
            raise row.error(f"kind must be {' or '.join(KINDS)}, not {row['kind'][:40]!r}")
        if len(row["topic"]) > LONGEST_TOPIC:
            raise row.error(f"the topic is over {LONGEST_TOPIC} characters long")
        topics.setdefault(kind, []).append(row["topic"])
    return topics
